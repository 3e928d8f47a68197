#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/ui/event.hpp"
#include "client/ui/paint/draw_list.hpp"
#include "client/ui/style/selector.hpp"
#include "client/ui/style/style.hpp"

namespace isosweep::ui {

class Control;
class Document;

// Whether a screen reader says a text unasked, from the most wanted.
enum class Live : std::uint8_t {
  no,
  own,   // what the player has brought about
  news,  // chat, and what the game tells everyone
  all,   // comings and goings, and teammates' progress
};

// Designated initialisers must follow this order.
struct ElementOptions {
  std::string id{};
  std::vector<std::string> classes{};
  std::string icon{};  // adds a first child `icon.NAME`, whose shape comes from the style sheet
  std::string text{};
  std::string placeholder{};      // input
  std::string value{};            // input
  std::size_t max_length = 1000;  // input, in code points
  bool masked = false;            // input
  bool checked = false;
  double min = 0;  // slider and progress
  double max = 1;
  double step = 0.05;
  double number = 0;
  bool submits = false;
  bool modal = false;      // while it shows, it has all input and keeps the focus inside
  bool focusable = false;  // buttons, inputs, toggles and sliders always are
  bool disabled = false;
  bool hidden = false;
  Live live = Live::no;
};

// Where layout put an element.
struct Placement {
  Rect box{};
  Rect content{};  // the box without its padding
  Rect text{};
  float scroll = 0;
  float scroll_limit = 0;
};

// A node of the tree. The tags button, input, toggle, slider and progress behave as their names say; any other is a
// plain box. An element's text is laid out after its children. A setter that changes nothing costs no redraw.
class Element {
 public:
  Element(Document& document, Element* parent, std::string tag, ElementOptions options);
  ~Element();
  Element(const Element&) = delete;
  Element& operator=(const Element&) = delete;

  Element& append(std::string tag, ElementOptions options = {});
  // A removed element leaves the tree at once, but lives until the document's next refresh, so that a handler may
  // remove its own element.
  void remove();
  void clear();

  // Among the descendants, in document order. `get` throws std::out_of_range if nothing matches.
  [[nodiscard]] Element* query(std::string_view selector) const;
  [[nodiscard]] std::vector<Element*> query_all(std::string_view selector) const;
  [[nodiscard]] Element& get(std::string_view selector) const;

  [[nodiscard]] Document& document() const { return document_; }
  [[nodiscard]] Element* parent() const { return parent_; }
  [[nodiscard]] const std::vector<std::unique_ptr<Element>>& children() const { return children_; }
  // True of the element itself too.
  [[nodiscard]] bool contains(const Element* other) const;

  // From 1, and never used again.
  [[nodiscard]] std::uint32_t serial() const { return serial_; }
  [[nodiscard]] const std::string& tag() const { return tag_; }
  [[nodiscard]] const std::string& id() const { return options_.id; }
  [[nodiscard]] const ElementOptions& options() const { return options_; }
  [[nodiscard]] bool has_class(std::string_view name) const;
  void set_class(std::string_view name, bool on = true);
  [[nodiscard]] bool is(State state) const;

  [[nodiscard]] const std::string& text() const { return options_.text; }
  void set_text(std::string text);
  [[nodiscard]] const std::string& value() const { return options_.value; }
  void set_value(std::string value);
  [[nodiscard]] double number() const { return options_.number; }
  void set_number(double number);
  [[nodiscard]] bool checked() const { return options_.checked; }
  void set_checked(bool checked);
  void set_disabled(bool disabled);
  [[nodiscard]] bool hidden() const { return options_.hidden; }
  void set_hidden(bool hidden);

  // Overrides the sheet's `color`, and so `currentcolor`, here and in the descendants that inherit it.
  void set_color(std::optional<gfx::Color> color);
  [[nodiscard]] std::optional<gfx::Color> own_color() const { return color_; }
  // Declarations that beat the sheet's, such as "left: 40px; top: 12px".
  void set_style(std::string declarations);
  [[nodiscard]] const std::string& own_style() const { return declarations_; }
  // Draws in the content box, over the background and under the children.
  void set_paint(CustomPaint paint);
  [[nodiscard]] const CustomPaint& custom_paint() const { return paint_; }

  Element& on(Event type, std::function<void()> handler);
  Element& on(Event type, std::function<void(EventInfo&)> handler);
  // Sends an event that bubbles from here. Returns whether it was stopped.
  bool emit(Event type, const Input& input = {});

  void focus();
  [[nodiscard]] bool focusable() const;
  // In the tree, with neither it nor an ancestor hidden.
  [[nodiscard]] bool shown() const;

  // Null once the element has been destroyed, for work that may outlast it.
  [[nodiscard]] std::weak_ptr<Element> weak();

  void scroll_to(float offset);
  // Scrolls to the end, and stays there as content is added, until the player scrolls away.
  void scroll_to_end();

  // These are as of the document's last refresh.
  [[nodiscard]] const Style& style() const { return style_; }
  [[nodiscard]] const Placement& placement() const { return placement_; }
  [[nodiscard]] Rect box() const { return placement_.box; }
  [[nodiscard]] bool displayed() const { return !options_.hidden && style_.displayed; }

  [[nodiscard]] Control* control() const { return control_.get(); }
  [[nodiscard]] bool listens_for(Event type) const;

 private:
  friend class Document;
  friend class Layout;
  friend class StateHolder;

  struct Listener {
    Event type;
    std::function<void(EventInfo&)> handler;
  };

  void restyle();
  void notify(EventInfo& event);

  Document& document_;
  Element* parent_;
  std::uint32_t serial_;
  std::string tag_;
  ElementOptions options_;
  std::vector<std::unique_ptr<Element>> children_;
  std::vector<Listener> listeners_;
  std::unique_ptr<Control> control_;
  std::optional<gfx::Color> color_;
  std::string declarations_;
  CustomPaint paint_;
  std::shared_ptr<Element> self_;  // owns nothing
  Style style_;
  Placement placement_;
  bool style_stale_ = true;
  bool follows_end_ = false;
  bool at_end_ = false;
};

}  // namespace isosweep::ui
