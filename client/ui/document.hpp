#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "client/ui/routing/key_router.hpp"
#include "client/ui/routing/touch_router.hpp"
#include "client/ui/style/style_sheet.hpp"

namespace isosweep::ui {

struct Clipboard {
  std::function<std::string()> read = [] { return std::string(); };
  std::function<void(const std::string&)> write = [](const std::string&) {};
};

// The root's font size, and so 1rem, in a document of this size. A `scale` above 1 enlarges it only while the document
// still measures 32rem by 18rem, either way up, which is the least that the screens are laid out for.
float base_font_size(Size size, float scale, float display_scale = 1);

// The whole window, or in a portrait one a band across its middle with the proportions turned round.
Rect landscape_area(Size window);

// An element tree with its style sheet, focus and pointer. The root has the class `portrait` when it is taller than
// wide, `narrow` below 50rem of width, `short` below 36rem of height, `compact` when a side is below 34rem, as on a
// phone, and `tight` when it does not hold 40rem by 23rem either way up. It has `touch` from a finger's press until a
// mouse's, or Tab.
class Document {
 public:
  explicit Document(const TextMeasurer& measurer, Clipboard clipboard = {});
  ~Document();
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;

  [[nodiscard]] Element& root() const { return *root_; }
  [[nodiscard]] const TextMeasurer& measurer() const { return measurer_; }
  [[nodiscard]] const Clipboard& clipboard() const { return clipboard_; }
  [[nodiscard]] const StyleSheet& sheet() const { return sheet_; }
  void set_sheet(StyleSheet sheet);
  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] float rem() const { return rem_; }
  // `display_scale` is the number of pixels to one of a screen of usual density.
  void resize(Size size, float scale = 1, float display_scale = 1);
  // The scale in effect, if the document is too small for the one that was asked for.
  [[nodiscard]] std::optional<float> scale_limit() const;
  void set_touch(bool touch) { root_->set_class("touch", touch); }
  [[nodiscard]] bool touch() const { return root_->has_class("touch"); }
  [[nodiscard]] bool compact() const { return root_->has_class("compact"); }

  // Returns whether the tree consumed the input.
  // - An element takes the pointer if it has a background, can be focused, scrolls, or listens for clicks or presses.
  //   A press that starts elsewhere clears the focus, and is left alone until every button is up.
  // - A click focuses only text fields and sliders, so that a button does not take the keyboard from what lies below.
  // - Tab moves the focus. While something has it, so do the arrows, and an Escape that nobody listens for clears it.
  // - A modal element consumes everything, and a text field all typing. Releases of keys are never consumed.
  // - A finger on an element acts as the left button, until it drags something that scrolls; then it activates nothing.
  //   A finger that lands elsewhere is left alone until it lifts.
  bool handle(const Input& input);

  [[nodiscard]] Element* focused() const { return focus_.get(); }
  void set_focus(Element* element);
  // It is not scrolled into view.
  void focus_in_place(Element& element);
  // In a field, typing then replaces what it holds. Null changes nothing.
  void focus_by_keyboard(Element* element);
  // The topmost modal element that shows.
  [[nodiscard]] Element* modal() const;
  // What input can reach: that element, or else the root.
  [[nodiscard]] Element& scope() const;
  [[nodiscard]] Element* hovered() const { return pointer_.hovered(); }
  [[nodiscard]] Element* pressed() const { return pointer_.pressed(); }
  // Whether a text field has the focus.
  [[nodiscard]] bool editing() const;
  [[nodiscard]] std::optional<FocusedField> focused_field() const;
  // Whether the system draws the focused field's text and caret, so that the field must not.
  [[nodiscard]] bool field_covered() const { return field_covered_; }
  void set_field_covered(bool covered);
  // An input method's unfinished text, which the focused field shows at its caret.
  [[nodiscard]] const std::string& composition() const { return composition_; }
  void set_composition(const std::string& text);
  // The player's keyboard, as of the latest press.
  [[nodiscard]] const KeyboardLayout& keyboard() const { return keyboard_; }
  void set_keyboard(KeyboardLayout layout) { keyboard_ = std::move(layout); }

  // Brings styles and layout up to date. `handle` and `draw` do so themselves.
  void refresh();
  [[nodiscard]] bool needs_redraw() const { return redraw_; }
  DrawList draw();

  void invalidate_layout() { relayout_ = redraw_ = true; }
  void invalidate_picture() { redraw_ = true; }

  // Called whenever a control is clicked, whatever its listeners do; the place for a sound.
  std::function<void()> on_activation;

 private:
  friend class Element;

  // While one exists, removed elements stay alive.
  class Dispatch {
   public:
    explicit Dispatch(Document& document) : document_(document) { ++document_.dispatch_depth_; }
    ~Dispatch() { --document_.dispatch_depth_; }
    Dispatch(const Dispatch&) = delete;
    Dispatch& operator=(const Dispatch&) = delete;

   private:
    Document& document_;
  };

  // A modal element, and what had the focus before it showed.
  struct FocusReturn {
    Element* modal;
    Element* previous;
  };

  void retire(std::unique_ptr<Element> element);
  void update_styles(Element& element, const Style& parent, bool forced);
  void lay_out();
  void settle_focus();
  void note_modal(Element& element);

  const TextMeasurer& measurer_;
  Clipboard clipboard_;
  StyleSheet sheet_;
  Size size_;
  float scale_ = 1;
  float display_scale_ = 1;
  float rem_ = 16;
  std::uint32_t last_serial_ = 0;
  std::unique_ptr<Element> root_;
  std::vector<std::unique_ptr<Element>> removed_;
  std::vector<FocusReturn> focus_returns_;
  StateHolder focus_;
  PointerRouter pointer_{*this};
  TouchRouter touch_{*this, pointer_};
  KeyRouter keys_{*this};
  std::string composition_;
  KeyboardLayout keyboard_ = us_layout();
  int dispatch_depth_ = 0;
  bool field_covered_ = false;
  bool reveal_focus_ = false;
  bool relayout_ = true;
  bool redraw_ = true;
};

}  // namespace isosweep::ui
