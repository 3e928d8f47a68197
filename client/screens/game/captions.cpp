#include "client/screens/game/captions.hpp"

#include "client/screens/expedition/island_words.hpp"
#include "client/screens/figures.hpp"
#include "client/screens/game/bridge.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/ui/text/text_layout.hpp"
#include "client/view/layers/labels.hpp"
#include "client/view/layers/note_marks.hpp"
#include "client/view/layers/sites.hpp"

namespace isosweep::screens {
namespace {

class TagWriter {
 public:
  TagWriter(const Context& context, const view::BoardFrame& frame)
      : context_(context),
        frame_(frame),
        height_(static_cast<float>(std::round(view::caption_height * frame.rem))),
        font_{std::round(0.74F * static_cast<float>(frame.rem)), 700} {}

  void add(const std::string& whole_text, const view::Caption& caption, gfx::Color color) {
    constexpr std::size_t max_tags = 32;
    if (taken_.size() >= max_tags) return;
    const std::string text = ui::ellipsised(whole_text, 16 * font_.size, font_, context_.window.fonts());
    const float padding = std::round(0.55F * font_.size);
    const view::ScreenPoint size{std::ceil(context_.window.fonts().width(text, font_)) + 2 * padding, height_};
    const std::optional<view::ScreenRect> place =
        std::visit([&](auto beside) { return view::place_label(frame_, beside, size, taken_); }, caption.beside);
    if (!place) return;
    const bool in_the_way = view::hides_play(frame_, *place);
    // A card says the same as these.
    if (in_the_way && (caption.kind == view::Caption::Kind::goal || caption.kind == view::Caption::Kind::note)) return;
    taken_.push_back(place->grown(2));
    const float opacity = in_the_way ? 0.4F : 1;
    if (const auto* tile = std::get_if<TilePos>(&caption.beside))
      add_leader(*tile, *place, color.faded(0.7F * opacity));
    const gfx::Point corner = view::to_gfx({place->x, place->y});
    const ui::Rect rect{corner.x, corner.y, static_cast<float>(size.x), height_};
    const gfx::Color ink = view::ink_color().faded(opacity);
    boxes_.emplace_back(ui::DrawBox{rect.grown(1), height_ / 2 + 1, ink.faded(0.6F * opacity)});
    boxes_.emplace_back(ui::DrawBox{rect, height_ / 2, color.faded(opacity)});
    texts_.emplace_back(ui::DrawText{{rect.x + padding, rect.centre().y}, text, font_, ink});
  }

  void draw(gfx::Surface& surface) {
    if (boxes_.empty()) return;
    leaders_.draw(surface);
    boxes_.insert(boxes_.end(), texts_.begin(), texts_.end());
    context_.window.paint(surface, boxes_);
  }

 private:
  // A thin wedge from the label to the edge of its tile.
  void add_leader(TilePos tile, view::ScreenRect label, gfx::Color color) {
    const view::ScreenPoint top = frame_.top_of(tile);
    const view::ScreenPoint from{std::clamp(top.x, label.x + label.height / 2, label.right() - label.height / 2),
                                 label.centre().y};
    const view::Lens lens = frame_.viewpoint.lens();
    const view::GridPoint apart = lens.to_grid(from) - lens.to_grid(top);
    const view::ScreenPoint way = from - top;
    const view::ScreenPoint tip = top + way * (0.45 / std::max(std::abs(apart.x), std::abs(apart.y)));
    const view::ScreenPoint side = view::ScreenPoint{way.y, -way.x} * (0.1 * frame_.rem / way.length());
    leaders_.fill(std::array{tip + side * 0.4, from + side, from - side, tip - side * 0.4}, color);
  }

  const Context& context_;
  const view::BoardFrame& frame_;
  float height_;
  ui::Font font_;
  std::vector<view::ScreenRect> taken_;
  view::Shapes leaders_;
  ui::DrawList boxes_;
  ui::DrawList texts_;
};

// A letter stands in a corner of its number's tile, clear of the digit.
ui::DrawList letters_and_odds(const Context& context, const view::BoardFrame& frame) {
  ui::DrawList boxes;
  ui::DrawList texts;
  const double tile = view::tile_height * frame.viewpoint.zoom();
  const auto write = [&](view::ScreenPoint at, const std::string& text, double size) {
    const ui::Font font{static_cast<float>(std::round(size)), 700};
    const gfx::Point centre = view::to_gfx(at);
    texts.emplace_back(
        ui::DrawText{{std::round(centre.x - context.window.fonts().width(text, font) / 2), std::round(centre.y)},
                     text,
                     font,
                     view::ink_color()});
  };
  const TileRect visible = frame.viewpoint.visible();
  const bool top_down = frame.viewpoint.projection().top_down;
  for (const auto& [place, chance] : frame.notes->odds) {
    if (!visible.contains(place) || frame.replica.cell(place) != Cell::covered) continue;
    std::string figure = percent_text(context.texts, chance);
    if (tile < 56) std::erase_if(figure, [](char byte) { return byte != '<' && (byte < '0' || byte > '9'); });
    write(frame.top_of(place), figure, std::clamp(tile * 0.45, 8.0, 1.1 * frame.rem));
  }
  const double size = std::round(std::clamp(tile * 0.45, 0.8 * frame.rem, 1.4 * frame.rem));
  for (std::size_t index = 0; index < frame.notes->numbers.size(); ++index) {
    const view::ScreenPoint at = frame.top_of(frame.notes->numbers[index]) +
                                 (top_down ? view::ScreenPoint{-0.36, -0.36} : view::ScreenPoint{-0.62, 0}) * tile;
    const gfx::Point corner = view::to_gfx({std::round(at.x - size / 2), std::round(at.y - size / 2)});
    const auto side = static_cast<float>(size);
    boxes.emplace_back(
        ui::DrawBox{{corner.x, corner.y, side, side}, side / 4, view::letter_color(index), 1, view::ink_color()});
    write(at, std::string(1, view::letter_of(index)), 0.76 * size);
  }
  boxes.insert(boxes.end(), texts.begin(), texts.end());
  return boxes;
}

std::string caption_text(const Context& context, const view::BoardFrame& frame, const view::Caption& caption) {
  const world::Replica& replica = frame.replica;
  using Kind = view::Caption::Kind;
  if (caption.kind == Kind::note) return frame.notes->label;
  if (caption.kind == Kind::start) return context.tr("game.tag.start");
  if (caption.kind == Kind::site) return site_name(context.texts, *replica.island().site(caption.subject));
  if (caption.kind == Kind::goal) return goal_text(context.texts, replica, frame.viewpoint.centre());
  if (caption.kind == Kind::pin)
    return replica.chat_hidden(caption.player) ? context.tr("island.pin.hidden")
                                               : replica.island().pin(caption.subject)->text;
  std::string name = name_or_someone(context.texts, replica.name_of(caption.player));
  if (caption.kind == Kind::help) return context.tr("island.tag.help", {{"name", name}});
  if (caption.kind == Kind::marker) return context.tr("game.tag.marker", {{"name", name}});
  if (replica.frozen(caption.player)) return context.tr("game.tag.frozen", {{"name", name}});
  const proto::PlayerInfo* player = replica.player(caption.player);
  return player && player->bot ? context.tr("game.tag.bot", {{"name", name}}) : name;
}

void add_owner_tag(TagWriter& tags, const Context& context, const view::BoardFrame& frame, TilePos tile) {
  const PlayerId owner = frame.replica.owner(tile);
  const bool is_mine = frame.replica.cell(tile) == Cell::hit_mine;
  if (owner == nobody || (owner == frame.replica.me() && !is_mine)) return;
  if (!frame.viewpoint.window().contains(frame.top_of(tile))) return;
  const std::string name = name_or_someone(context.texts, frame.replica.name_of(owner));
  tags.add(context.tr(is_mine ? "game.tag.mine" : "game.tag.flag", {{"name", name}}), {.beside = tile},
           color_of(frame.replica, owner));
}

}  // namespace

void draw_captions(gfx::Surface& surface, const Context& context, const view::BoardFrame& frame,
                   std::span<const view::Caption> captions) {
  if (frame.notes != nullptr && frame.viewpoint.detail() == view::Detail::blocks)
    context.window.paint(surface, letters_and_odds(context, frame));
  TagWriter tags(context, frame);
  const std::optional<TilePos> playing_at =
      frame.viewpoint.detail() == view::Detail::blocks ? frame.hovered : std::nullopt;
  if (playing_at) add_owner_tag(tags, context, frame, *playing_at);
  for (const view::Caption& caption : captions) {
    tags.add(caption_text(context, frame, caption), caption,
             caption.kind == view::Caption::Kind::goal ? view::site_color()
             : caption.player == nobody                ? gfx::rgb(0xffffff)
                                                       : color_of(frame.replica, caption.player));
  }
  tags.draw(surface);
}

}  // namespace isosweep::screens
