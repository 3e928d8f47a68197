#include "client/ui/document.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "client/ui/control.hpp"
#include "client/ui/layout.hpp"
#include "client/ui/paint/paint.hpp"
#include "client/ui/targeting.hpp"

namespace isosweep::ui {
namespace {

bool can_hold_focus(Element& scope, const Element* element) {
  const auto order = focus_order(scope);
  return std::find(order.begin(), order.end(), element) != order.end();
}

void scroll_into_view(const Element& element) {
  Rect wanted = element.box().grown(element.style().font.size * 2);
  for (Element* scroller = enclosing_scroller(element.parent()); scroller != nullptr;
       scroller = enclosing_scroller(scroller->parent())) {
    const Rect window = scroller->box();
    wanted =
        wanted.grown(-std::max(0.F, std::min(wanted.height - window.height, wanted.height - element.box().height)) / 2);
    const float before = scroller->placement().scroll;
    scroller->scroll_to(
        std::round(before + std::min(wanted.y - window.y, std::max(0.F, wanted.bottom() - window.bottom()))));
    wanted.y -= scroller->placement().scroll - before;
  }
}

float usual_font_size(Size size, float display_scale) {
  constexpr float readable = 14;
  const float fitted =
      std::min(std::floor(size.width / display_scale * 16 / 1200), std::floor(size.height / display_scale / 40));
  return std::max(readable, fitted) * display_scale;
}

}  // namespace

float base_font_size(Size size, float scale, float display_scale) {
  const float usual = usual_font_size(size, display_scale);
  const auto [shorter, longer] = std::minmax(size.width, size.height);
  const float largest = std::floor(std::min(longer / 32, shorter / 18));
  return std::round(std::min(usual * scale, std::max(usual, largest)));
}

Rect landscape_area(Size window) {
  if (window.height <= window.width) return {0, 0, window.width, window.height};
  const float height = std::max(1.F, std::floor(window.width * window.width / window.height));
  return {0, std::floor((window.height - height) / 2), window.width, height};
}

Document::Document(const TextMeasurer& measurer, Clipboard clipboard)
    : measurer_(measurer),
      clipboard_(std::move(clipboard)),
      root_(std::make_unique<Element>(*this, nullptr, "root", ElementOptions{})) {}

Document::~Document() = default;

void Document::set_sheet(StyleSheet sheet) {
  sheet_ = std::move(sheet);
  root_->restyle();
}

void Document::resize(Size size, float scale, float display_scale) {
  size_ = size;
  scale_ = scale;
  display_scale_ = display_scale;
  rem_ = base_font_size(size, scale, display_scale);
  root_->set_class("portrait", size.height > size.width);
  root_->set_class("narrow", size.width < 50 * rem_);
  root_->set_class("short", size.height < 36 * rem_);
  root_->set_class("compact", std::min(size.width, size.height) < 34 * rem_);
  root_->set_class("tight",
                   std::min(size.width, size.height) < 23 * rem_ || std::max(size.width, size.height) < 40 * rem_);
  root_->restyle();
  reveal_focus_ = true;
}

std::optional<float> Document::scale_limit() const {
  const float usual = usual_font_size(size_, display_scale_);
  return rem_ < std::round(usual * scale_) ? std::optional(rem_ / usual) : std::nullopt;
}

bool Document::handle(const Input& input) {
  refresh();
  const Dispatch dispatch(*this);
  switch (input.kind) {
    case InputKind::pointer_down:
      set_touch(false);
      return pointer_.handle_press(input);
    case InputKind::pointer_move:
      return pointer_.handle_move(input);
    case InputKind::pointer_up:
      return pointer_.handle_release(input);
    case InputKind::wheel:
      return pointer_.handle_wheel(input);
    case InputKind::key_down:
      return keys_.handle_key(input);
    case InputKind::text:
      return keys_.handle_text(input);
    case InputKind::field_value:
      return keys_.handle_field_value(input);
    case InputKind::touch_down:
    case InputKind::touch_move:
    case InputKind::touch_up:
    case InputKind::touch_cancel:
      return touch_.handle(input);
    case InputKind::pointer_leave:
      pointer_.leave();
      break;
    case InputKind::focus_lost:
      touch_.cancel();
      pointer_.release();
      break;
    case InputKind::key_up:
      keys_.release();
      break;
  }
  return false;
}

void Document::set_focus(Element* element) {
  if (element == focused()) return;
  // Whoever opens a modal element usually focuses something in it before the next refresh.
  for (Element* ancestor = element; ancestor != nullptr; ancestor = ancestor->parent()) {
    if (ancestor->options().modal) note_modal(*ancestor);
  }
  Element* const previous = focused();
  focus_.set(element);
  reveal_focus_ = true;
  if (previous != nullptr) previous->emit(Event::blur);
  if (element != nullptr && element == focused()) element->emit(Event::focus);
}

void Document::focus_in_place(Element& element) {
  set_focus(&element);
  reveal_focus_ = false;
}

void Document::focus_by_keyboard(Element* element) {
  if (element == nullptr) return;
  if (element->control() != nullptr) element->control()->focused_by_keyboard();
  set_focus(element);
}

Element* Document::modal() const { return topmost_modal(*root_); }

Element& Document::scope() const {
  Element* const top = modal();
  return top != nullptr ? *top : *root_;
}

bool Document::editing() const {
  return focused() != nullptr && focused()->control() != nullptr && focused()->control()->takes_text();
}

std::optional<FocusedField> Document::focused_field() const {
  if (!editing()) return std::nullopt;
  const ElementOptions& options = focused()->options();
  return FocusedField{options.id,
                      focused()->box(),
                      focused()->placement().content,
                      options.value,
                      options.placeholder,
                      options.max_length,
                      options.masked,
                      focused()->style().font.size,
                      focused()->style().color};
}

void Document::set_field_covered(bool covered) {
  if (std::exchange(field_covered_, covered) != covered) invalidate_picture();
}

void Document::set_composition(const std::string& text) {
  if (std::exchange(composition_, text) != text) invalidate_picture();
}

void Document::refresh() {
  if (dispatch_depth_ == 0) removed_.clear();
  if (!relayout_) return;
  lay_out();
  settle_focus();
  if (std::exchange(reveal_focus_, false) && focused() != nullptr) scroll_into_view(*focused());
  lay_out();
  pointer_.update_hover();
  lay_out();
}

void Document::lay_out() {
  if (!std::exchange(relayout_, false)) return;
  Style base;
  base.font.size = base.root_font_size = rem_;
  base.display_scale = display_scale_;
  update_styles(*root_, base, false);
  Layout(measurer_).place(*root_, {0, 0, size_.width, size_.height});
}

DrawList Document::draw() {
  refresh();
  redraw_ = false;
  return paint_tree(*root_);
}

void Document::update_styles(Element& element, const Style& parent, bool forced) {
  forced = std::exchange(element.style_stale_, false) || forced;
  if (forced) element.style_ = sheet_.compute(element, parent);
  if (!element.displayed()) {
    // Its children are styled when it shows again.
    element.style_stale_ = forced;
    return;
  }
  for (const auto& child : element.children_) update_styles(*child, element.style_, forced);
}

void Document::retire(std::unique_ptr<Element> element) {
  focus_.forget_within(*element);
  pointer_.forget_within(*element);
  touch_.forget_within(*element);
  for (FocusReturn& entry : focus_returns_) {
    if (element->contains(entry.modal)) entry.modal = nullptr;
    if (element->contains(entry.previous)) entry.previous = nullptr;
  }
  removed_.push_back(std::move(element));
  invalidate_layout();
}

void Document::note_modal(Element& element) {
  const bool known = std::any_of(focus_returns_.begin(), focus_returns_.end(),
                                 [&](const FocusReturn& entry) { return entry.modal == &element; });
  if (!known && element.shown()) focus_returns_.push_back({&element, focused()});
}

void Document::settle_focus() {
  Element* const top = modal();
  if (top != nullptr) note_modal(*top);
  Element& within = scope();
  if (focused() != nullptr && !can_hold_focus(within, focused())) set_focus(nullptr);
  while (!focus_returns_.empty() && (focus_returns_.back().modal == nullptr || !focus_returns_.back().modal->shown())) {
    Element* const previous = focus_returns_.back().previous;
    focus_returns_.pop_back();
    if (focused() == nullptr && can_hold_focus(within, previous)) set_focus(previous);
  }
  // A focused field would bring up an on-screen keyboard that nobody asked for.
  if (top != nullptr && focused() == nullptr && !touch()) set_focus(next_in_order(*top, nullptr, false));
}

}  // namespace isosweep::ui
