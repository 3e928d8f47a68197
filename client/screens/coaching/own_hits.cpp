#include "client/screens/coaching/own_hits.hpp"

#include "client/screens/coaching/study_screen.hpp"
#include "client/screens/game/phrases.hpp"
#include "common/teaching/verdict.hpp"

namespace isosweep::screens {
namespace {

std::shared_ptr<world::Replica> still_replica(const Rules& rules, const VisibleArea& area) {
  auto replica = std::make_shared<world::Replica>();
  show_still(*replica, 1, rules, area, {});
  return replica;
}

// It says nothing of any other tile, since the game goes on.
class WhyScreen final : public StudyScreen {
 public:
  WhyScreen(Context& context, const Rules& rules, const VisibleArea& before, TilePos tile)
      : StudyScreen(context, still_replica(rules, before), {.playable = false, .way_out = "game.menu.resume"}),
        tile_(tile) {
    set_caption(context.tr("why.before"));
    auto argument = teaching::argue_about(teaching::position_of(rules, before), tile);
    const bool certain = argument && argument->hint.advice == HintAdvice::mine;
    const bool exact = argument && argument->hint.exact;
    // Whether a better guess or a safe tile was missed is not for now.
    if (argument && !certain) argument->lesson = nullptr;
    coach().show({.topic = "why",
                  .icon = "mine",
                  .title = context.tr(certain ? "why.certain"
                                      : exact ? "why.uncertain"
                                              : "why.unknown"),
                  .argument = std::move(argument)});
  }

  [[nodiscard]] std::string_view name() const override { return "why"; }
  void resize(ui::Size size) override {
    StudyScreen::resize(size);
    pane().close_in(tile_);
  }

 private:
  TilePos tile_;
};

}  // namespace

void OwnHits::note_move(world::Move move, TileRect view) {
  constexpr std::size_t most_in_flight = 8;
  constexpr int most_tiles_copied = 10'000;
  if (move.kind != world::Move::Kind::reveal && move.kind != world::Move::Kind::chord) return;
  const world::Replica& replica = session_.replica();
  TileRect known = intersection(view, replica.game().size().rect());
  if (known.area() > most_tiles_copied) known = intersection(known, rect_of(move.tile).grown(48));
  clicks_.push_front({move, replica.game().id, replica.area(known)});
  if (clicks_.size() > most_in_flight) clicks_.pop_back();
}

void OwnHits::receive(const proto::Update& update) {
  constexpr std::chrono::seconds time_offered{15};
  const PlayerId me = session_.replica().me();
  for (const proto::Event& event : update.events) {
    if (const auto* verdict = std::get_if<proto::Verdict>(&event);
        verdict && hit_ && verdict->player == me && verdict->tile == hit_->tile)
      hit_->safe_move = verdict->safe_move;
    const auto* hit = std::get_if<proto::MineHit>(&event);
    if (hit == nullptr || hit->player != me) continue;
    const auto cause = std::find_if(clicks_.begin(), clicks_.end(), [&](const Click& click) {
      const int reach = click.move.kind == world::Move::Kind::chord ? 1 : 0;
      return rect_of(click.move.tile).grown(reach).contains(hit->tile) && click.before.rect().contains(hit->tile) &&
             click.before[hit->tile] == Cell::covered;
    });
    if (cause != clicks_.end())
      hit_ = Hit{*cause, hit->tile, context_.window.now() + std::chrono::milliseconds(hit->frozen_ms) + time_offered};
  }
}

BannerMessage OwnHits::news() const {
  const world::Replica& replica = session_.replica();
  const proto::GameInfo& game = replica.game();
  if (!hit_ || hit_->click.game != game.id || game.phase != Phase::playing || hit_->until <= context_.window.now())
    return {};
  if (!replica.room().options.hints || !game.rules.traits().hints)
    return {"hit", "mine", context_.tr("why.hit"), context_.tr("why.later")};
  const std::string verdict =
      hit_->safe_move ? context_.tr(*hit_->safe_move ? "why.avoidable" : "why.forced") + ' ' : "";
  return {"hit", "mine", context_.tr("why.hit"), verdict + context_.tr("why.counts"), context_.tr("why.ask"), [this] {
            ask_why(*hit_);
          }};
}

void OwnHits::ask_why(const Hit& hit) const {
  const auto show = [&context = context_, hit, rules = session_.replica().game().rules](const proto::Error* error) {
    if (error != nullptr) return context.window.notify(error_text(context.texts, *error));
    // A second press may have been on its way.
    if (context.window.page().query("#study") != nullptr) return;
    context.navigator.push(
        [hit, rules](Context& next) { return std::make_unique<WhyScreen>(next, rules, hit.click.before, hit.tile); });
  };
  session_.ask(proto::Why{hit.tile}, show, hit.click.game);
}

}  // namespace isosweep::screens
