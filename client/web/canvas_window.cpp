#include "client/web/canvas_window.hpp"

#include <stdexcept>
#include <utility>

namespace isosweep::web {
namespace {

template <typename... Numbers>
Js array_of(Numbers... numbers) {
  Js array = Js::array();
  array.call<void>("push", numbers...);
  return array;
}

// As the type Field in page/field.js.
Js field_object(const ui::FocusedField& field) {
  Js object = Js::object();
  object.set("id", field.id);
  object.set("box", array_of(field.content.x, field.box.y, field.content.width, field.box.height));
  object.set("value", field.value);
  object.set("placeholder", field.placeholder);
  object.set("masked", field.masked);
  object.set("fontSize", field.font_size);
  object.set("color", array_of(field.color.red, field.color.green, field.color.blue));
  return object;
}

}  // namespace

CanvasWindow::CanvasWindow() {
  // The page has made the context, with its attributes, and the canvas hands out the same one again.
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.enableExtensionsByDefault = false;
  const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context("canvas", &attributes);
  if (context <= 0) throw std::runtime_error("WebGL cannot be started");
  emscripten_webgl_make_context_current(context);
}

ui::WindowNews CanvasWindow::poll(std::optional<ui::Point> /*spot*/) {
  ui::WindowNews news;
  for (Js event = input_.call<Js>("next"); !event.isUndefined(); event = input_.call<Js>("next")) {
    if (const auto element = event["element"].as<std::uint32_t>(); element != 0) {
      news.reached.emplace_back(element, event["type"].as<std::string>() == "click");
      continue;
    }
    reader_.read(event, news);
    // The core may refuse the edit and keep its value, which the page must then be told again.
    if (news.inputs.back().kind == ui::InputKind::field_value && covered_) covered_->value = news.inputs.back().text;
  }
  const gfx::PixelSize wanted{view_.call<int>("width"), view_.call<int>("height")};
  const bool restored = view_.call<bool>("takeRestored");
  news.damaged = restored || wanted != size();
  needs_start_ = needs_start_ || restored;
  surface_.resize(wanted);
  scale_ = view_.call<float>("scale");
  return news;
}

bool CanvasWindow::visible() const { return view_.call<bool>("visible"); }

void CanvasWindow::set_title(const std::string& title) {
  if (std::exchange(title_, title) != title) Js::global("document").set("title", title);
}

bool CanvasWindow::full_screen() const { return view_.call<bool>("fullScreen"); }

void CanvasWindow::set_full_screen(bool on) { view_.call<void>("setFullScreen", on); }

bool CanvasWindow::cover_field(const std::optional<ui::FocusedField>& field) {
  if (field != covered_) page("field").call<void>("cover", field ? field_object(*field) : Js::null());
  covered_ = field;
  return field.has_value();
}

gfx::Surface& CanvasWindow::begin_frame(std::optional<gfx::Rect> /*changed*/) {
  view_.call<void>("beginFrame", size().width, size().height);
  if (std::exchange(needs_start_, false)) device_.start();
  return surface_;
}

void CanvasWindow::end_frame() { view_.call<void>("endFrame"); }

}  // namespace isosweep::web
