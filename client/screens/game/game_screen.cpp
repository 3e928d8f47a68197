#include "client/screens/dialogs.hpp"
#include "client/screens/game/hud.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/game/sounds.hpp"
#include "client/screens/menu/visited_rooms.hpp"
#include "client/screens/play_screens.hpp"

namespace isosweep::screens {
namespace {

// A replay or a lesson is laid over this screen, so that the player stays in the room meanwhile.
class GameScreen final : public Screen {
 public:
  GameScreen(Context& context, session::JoinedRoom room)
      : context_(context),
        session_(std::move(room), context.window.now()),
        pane_(context, session_.replica()),
        controller_(context, session_) {
    if (!session_.room().solo()) context.window.set_title(session_.replica().room().name);
    hud_.emplace(context_, session_, pane_, controller_, state_);
    hud_->mode().receive(session_.room().welcome, session_.replica().game());
  }

  [[nodiscard]] std::string_view name() const override { return "game"; }
  [[nodiscard]] bool in_room() const override { return session_.connected(); }
  [[nodiscard]] std::string describe() const override { return pane_.describe(); }
  void draw(gfx::Surface& surface) override { pane_.draw(surface); }
  [[nodiscard]] bool is_opaque() const override { return true; }
  void resize(ui::Size /*size*/) override {
    if (!covered_) hud_->arrange();
  }

  void set_covered(bool covered) override {
    // Keys that are down now will be released to another screen.
    pane_.handle({.kind = ui::InputKind::focus_lost});
    hud_->set_hidden(covered_ = covered);
  }

  void update(Clock::time_point now) override {
    session_.receive(
        now, [this](const session::Incoming& message, const proto::GameInfo& before) { react(message, before); });
    controller_.update(now);
    if (covered_ && hud_->mode().needs_attention()) context_.navigator.back();
    if (covered_) return;
    pane_.update(now);
    act(pane_.poll(stance()));
    show_held_tiles();
    session_.report(now, pane_.interest(), pane_.hovered(), pane_.camera().following().player);
    hud_->update(now);
    // After the HUD, so that neither the result nor the hint's words cover it.
    if (to_show_) hud_->show(*std::exchange(to_show_, std::nullopt));
  }

  void handle(const ui::Input& input) override {
    if (input.kind == ui::InputKind::key_down && hud_->handle_key(input)) return;
    if (input.kind == ui::InputKind::pointer_down || input.kind == ui::InputKind::touch_down)
      state_.result.note_press(context_.window.now());
    // A tap that puts the on-screen keyboard away is no move.
    if (input.kind == ui::InputKind::touch_down && hud_->chatting()) return;
    act(pane_.handle(input, stance()));
  }

  void appearance_changed() override {
    pane_.load_theme();
    hud_.emplace(context_, session_, pane_, controller_, state_);
    hud_->arrange();
    hud_->set_hidden(covered_);
  }

 private:
  [[nodiscard]] view::Stance stance() const {
    return {.can_move = session_.can_move(), .marking = state_.tool.has_value(), .tap_flags = state_.tap_flags};
  }

  void act(const view::Intent& intent) {
    using enum world::Move::Kind;
    world::Replica& replica = session_.replica();
    if (const auto* marker = std::get_if<view::PlaceMarker>(&intent)) hud_->point_at(marker->tile);
    if (const auto* ask = std::get_if<view::AskHolder>(&intent))
      session_.ask(proto::Ask{ask->tile}, {}, replica.game().id);
    if (std::holds_alternative<view::OutOfReach>(intent))
      context_.window.notify(context_.tr("expedition.out_of_reach"));
    if (const auto* erased = std::get_if<view::EraseQuestionMark>(&intent)) {
      replica.set_question_mark(erased->tile, false);
      context_.play(audio::Sound::unflag);
    }
    if (const auto* all = std::get_if<view::FlagAll>(&intent)) {
      for (const TilePos tile : all->tiles) play({flag, tile});
      context_.play(audio::Sound::flag);
    }
    if (const auto* move = std::get_if<world::Move>(&intent); move && !hud_->stops(*move)) {
      state_.hits.note_move(*move, pane_.interest().view);
      play(*move);
      if (move->kind == flag) context_.play(audio::Sound::flag);
      if (move->kind == unflag) context_.play(audio::Sound::unflag);
    }
  }

  void play(world::Move move) {
    state_.result.close();
    session_.play(move, context_.window.now());
    const bool in_doubt = move.kind == world::Move::Kind::unflag && context_.preferences.get().question_marks;
    session_.replica().set_question_mark(move.tile, in_doubt);
  }

  void react(const session::Incoming& message, const proto::GameInfo& before) {
    controller_.receive(message, before);
    hud_->mode().receive(message, before);
    follow_game(before);
    if (const auto* update = std::get_if<proto::Update>(&message)) react_to_update(*update, before);
    if (const auto* error = std::get_if<proto::Error>(&message)) {
      // Without an id it is about a cursor or a view that a new game overtook, and a stale move needs no apology.
      if (error->id && error->code != proto::ErrorCode::stale_game)
        context_.window.notify(error_text(context_.texts, *error));
    }
    if (const auto* status = std::get_if<session::Status>(&message);
        status && status->state == session::ConnectionState::closed) {
      const session::Problem problem = status->problem.value_or(session::Problem{});
      if (problem.failure == session::Failure::newer_server && context_.platform.reload()) return;
      note_if_gone(context_, session_.room().destination, problem);
      context_.navigator.leave(
          {context_.tr("common.left_game"), explain(context_.texts, problem, session_.room().destination.address)});
    }
  }

  void follow_game(const proto::GameInfo& before) {
    if (session_.replica().game().id != before.id) {
      state_.tool.reset();
      if (state_.result.change_game()) point_to_last_result();
    } else if (hud_->mode().has_ended_since(before)) {
      state_.result.hold_back(context_.window.now());
    }
  }

  // For someone whose teammate was quick to start the next game.
  void point_to_last_result() {
    if (hud_->mode().has_result_panel() && session_.played_game() != session_.replica().game().id)
      context_.window.notify(context_.tr("result.moved_on"));
  }

  void show_result(const proto::Result& result) {
    const proto::GameInfo& game = session_.replica().game();
    if (result.game != game.id) return point_to_last_result();
    state_.result.open(result);
    hud_->mode().frame_result();
  }

  void react_to_update(const proto::Update& update, const proto::GameInfo& before) {
    const world::Replica& replica = session_.replica();
    // A reconnection brings the result again, perhaps after the player dismissed it.
    if (update.result && std::exchange(last_result_, update.result->game) != update.result->game &&
        hud_->finished_mode().has_result_panel())
      show_result(*update.result);
    state_.hits.receive(update);
    if (covered_) return;
    if (const auto sound = sound_of(update, before, replica)) context_.play(*sound);
    for (const proto::Event& event : update.events) {
      if (const auto* hint = std::get_if<proto::HintGiven>(&event)) to_show_ = hint->tile;
      const auto* hit = std::get_if<proto::MineHit>(&event);
      if (!hit) continue;
      if (replica.game().phase == Phase::lost) {
        to_show_ = hit->tile;
        state_.fatal_mine = {replica.game().id, hit->tile};
      }
      pane_.shake(hit->tile);
    }
  }

  void show_held_tiles() {
    world::Replica& replica = session_.replica();
    const view::Intent intent = pane_.pending(stance());
    const auto* held = std::get_if<world::Move>(&intent);
    const bool opens = held && (held->kind == world::Move::Kind::reveal || held->kind == world::Move::Kind::chord);
    const world::Revision before = replica.revisions().tiles;
    replica.hold(opens ? std::optional(held->tile) : std::nullopt);
    if (replica.revisions().tiles != before) context_.window.request_redraw();
  }

  Context& context_;
  session::Session session_;
  BoardPane pane_;
  GameController controller_;
  HudState state_{.hits = {context_, session_}};
  std::optional<Hud> hud_;
  std::optional<TilePos> to_show_;  // a hint, or the mine that ended the game
  GameId last_result_ = 0;
  bool covered_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_game_screen(Context& context, session::JoinedRoom room) {
  return std::make_unique<GameScreen>(context, std::move(room));
}

}  // namespace isosweep::screens
