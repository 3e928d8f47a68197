#include "client/ui/control.hpp"

#include <cmath>

#include "client/ui/document.hpp"

namespace isosweep::ui {
namespace {

class Toggle : public Control {
 public:
  explicit Toggle(Element& element) : element_(element) { element.append("track").append("knob"); }

  void activate() override {
    element_.set_checked(!element_.checked());
    element_.emit(Event::change);
  }

 private:
  Element& element_;
};

float share_of_range(const Element& element) {
  const auto& options = element.options();
  return options.max > options.min ? static_cast<float>((options.number - options.min) / (options.max - options.min))
                                   : 0;
}

// The groove is in `color`, and the filled part in `accent-color`.
void paint_bar(DrawList& list, const Element& element, Rect bar, float opacity) {
  constexpr float groove_opacity = 0.22F;
  list.emplace_back(DrawBox{bar, bar.height / 2, element.style().color.faded(groove_opacity * opacity)});
  bar.width = std::round(bar.width * share_of_range(element));
  list.emplace_back(DrawBox{bar, bar.height / 2, element.style().accent.faded(opacity)});
}

class Progress : public Control {
 public:
  explicit Progress(Element& element) : element_(element) {}

  [[nodiscard]] bool focusable() const override { return false; }
  void paint(DrawList& list, Rect /*clip*/, float opacity) override {
    paint_bar(list, element_, element_.placement().content, opacity);
  }

 private:
  Element& element_;
};

class Slider : public Control {
 public:
  explicit Slider(Element& element) : element_(element) {}

  [[nodiscard]] bool focused_by_pointer() const override { return true; }

  bool handle(const Input& input) override {
    const auto& options = element_.options();
    if (input.kind == InputKind::pointer_down || input.kind == InputKind::pointer_move) {
      const Rect bar = groove();
      return slide_to(options.min +
                      (options.max - options.min) * (input.position.x - bar.x) / std::max(bar.width, 1.F));
    }
    if (input.kind != InputKind::key_down) return false;
    if (input.key == Key::left) return slide_to(options.number - options.step);
    if (input.key == Key::right) return slide_to(options.number + options.step);
    if (input.key == Key::home) return slide_to(options.min);
    if (input.key == Key::end) return slide_to(options.max);
    return false;
  }

  void paint(DrawList& list, Rect /*clip*/, float opacity) override {
    const Rect bar = groove();
    const float radius = knob_radius();
    const Rect centre{std::round(bar.x + bar.width * share_of_range(element_)), bar.centre().y, 0, 0};
    paint_bar(list, element_, bar, opacity);
    list.emplace_back(DrawBox{centre.grown(radius), radius, element_.style().color.faded(opacity)});
  }

 private:
  [[nodiscard]] float knob_radius() const { return std::round(element_.style().font.size / 2); }

  [[nodiscard]] Rect groove() const {
    const Rect content = element_.placement().content;
    const float half = std::round(knob_radius() / 3);
    return {content.x + knob_radius(), std::round(content.centre().y) - half, content.width - 2 * knob_radius(),
            2 * half};
  }

  bool slide_to(double number) {
    const auto& options = element_.options();
    const double before = options.number;
    if (options.step > 0 && number < options.max) {
      number = options.min + std::round((number - options.min) / options.step) * options.step;
    }
    element_.set_number(number);
    if (options.number != before) element_.emit(Event::change);
    return true;
  }

  Element& element_;
};

}  // namespace

bool deliver(Element& element, Event type, const Input& input) {
  if (element.is(State::disabled)) return false;
  if (element.emit(type, input)) return true;
  const bool pointer = type == Event::pointer_down || type == Event::pointer_move;
  if (pointer && (input.button != Button::left || !element.is(State::active))) return false;
  return element.control() != nullptr && element.control()->handle(input);
}

std::unique_ptr<Control> make_control(Element& element) {
  if (element.tag() == "button") return std::make_unique<Control>();
  if (element.tag() == "input") return make_text_field(element);
  if (element.tag() == "toggle") return std::make_unique<Toggle>(element);
  if (element.tag() == "slider") return std::make_unique<Slider>(element);
  if (element.tag() == "progress") return std::make_unique<Progress>(element);
  return nullptr;
}

}  // namespace isosweep::ui
