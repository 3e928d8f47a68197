#include "client/screens/game/captions.hpp"

#include "client/screens/game/bridge.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/ui/text/text_layout.hpp"

namespace isosweep::screens {
namespace {

class TagWriter {
 public:
  TagWriter(const Context& context, const view::BoardFrame& frame)
      : context_(context),
        window_(frame.viewpoint.window()),
        height_(static_cast<float>(std::round(view::caption_height * frame.rem))),
        font_{std::round(0.74F * static_cast<float>(frame.rem)), 700} {}

  void add(const std::string& whole_text, view::ScreenPoint foot, gfx::Color color, float opacity = 1) {
    constexpr std::size_t max_tags = 32;
    if (taken_.size() >= max_tags) return;
    const std::string text = ui::ellipsised(whole_text, 12 * font_.size, font_, context_.window.fonts());
    const float padding = std::round(0.55F * font_.size);
    const float width = std::ceil(context_.window.fonts().width(text, font_)) + 2 * padding;
    const float height = height_;
    const auto within = [](double at, double room) {
      return static_cast<float>(std::round(std::max(2.0, std::min(at, room - 2))));
    };
    const ui::Rect rect{within(foot.x - width / 2, window_.width - width),
                        within(foot.y - height, window_.height - height), width, height};
    for (const ui::Rect other : taken_) {
      if (!ui::intersection(rect, other).empty()) return;
    }
    taken_.push_back(rect);
    const gfx::Color ink = view::ink_color().faded(opacity);
    boxes_.emplace_back(ui::DrawBox{rect.grown(1), height / 2 + 1, ink.faded(0.6F)});
    boxes_.emplace_back(ui::DrawBox{rect, height / 2, color.faded(opacity)});
    texts_.emplace_back(ui::DrawText{{rect.x + padding, rect.centre().y}, text, font_, ink});
  }

  ui::DrawList finish() {
    boxes_.insert(boxes_.end(), texts_.begin(), texts_.end());
    return std::move(boxes_);
  }

 private:
  const Context& context_;
  view::ScreenRect window_;
  float height_;
  ui::Font font_;
  std::vector<ui::Rect> taken_;
  ui::DrawList boxes_;
  ui::DrawList texts_;
};

std::string caption_text(const Context& context, const world::Replica& replica, const view::Caption& caption) {
  using Kind = view::Caption::Kind;
  if (caption.kind == Kind::hint) return hint_title(context.texts, *replica.hint());
  if (caption.kind == Kind::start) return context.tr("game.tag.start");
  std::string name = name_or_someone(context.texts, replica.name_of(caption.player));
  if (caption.kind == Kind::marker) return context.tr("game.tag.marker", {{"name", name}});
  if (replica.frozen(caption.player)) return context.tr("game.tag.frozen", {{"name", name}});
  const proto::PlayerInfo* player = replica.player(caption.player);
  return player && player->bot ? context.tr("game.tag.bot", {{"name", name}}) : name;
}

// Beneath the tile, so that the flag shows.
void add_owner_tag(TagWriter& tags, const Context& context, const view::BoardFrame& frame, TilePos tile) {
  const PlayerId owner = frame.replica.owner(tile);
  const bool is_mine = frame.replica.cell(tile) == Cell::hit_mine;
  if (owner == nobody || (owner == frame.replica.me() && !is_mine)) return;
  const view::ScreenPoint top = frame.top_of(tile);
  if (!frame.viewpoint.window().contains(top)) return;
  const std::string name = name_or_someone(context.texts, frame.replica.name_of(owner));
  tags.add(context.tr(is_mine ? "game.tag.mine" : "game.tag.flag", {{"name", name}}),
           {top.x, top.y + view::tile_height * frame.viewpoint.zoom() * 0.4 + 1.15 * frame.rem},
           color_of(frame.replica, owner));
}

}  // namespace

ui::DrawList write_captions(const Context& context, const view::BoardFrame& frame,
                            std::span<const view::Caption> captions) {
  TagWriter tags(context, frame);
  const std::optional<TilePos> playing_at =
      frame.viewpoint.detail() == view::Detail::blocks ? frame.hovered : std::nullopt;
  if (playing_at) add_owner_tag(tags, context, frame, *playing_at);
  for (const view::Caption& caption : captions) {
    // A teammate's name must not hide what the player is working on.
    const bool in_the_way = caption.kind == view::Caption::Kind::cursor && playing_at &&
                            (frame.top_of(*playing_at) - caption.foot).length() < 3.5 * frame.rem;
    tags.add(caption_text(context, frame.replica, caption), caption.foot,
             caption.player == nobody ? gfx::rgb(0xffffff) : color_of(frame.replica, caption.player),
             in_the_way ? 0.35F : 1);
  }
  return tags.finish();
}

}  // namespace isosweep::screens
