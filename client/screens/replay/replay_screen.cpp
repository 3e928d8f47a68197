#include "client/screens/figures.hpp"
#include "client/screens/game/bridge.hpp"
#include "client/screens/game/map_panel.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/game/scoreboard.hpp"
#include "client/screens/game/status_bar.hpp"
#include "client/screens/play_screens.hpp"
#include "client/screens/replay/review_panel.hpp"
#include "client/screens/widgets.hpp"
#include "client/session/playback.hpp"

namespace isosweep::screens {
namespace {

struct ReplaySpeed {
  double factor;
  const char* label;
};

constexpr std::array<ReplaySpeed, 8> replay_speeds{
    {{0.25, "¼×"}, {0.5, "½×"}, {1, "1×"}, {2, "2×"}, {4, "4×"}, {8, "8×"}, {16, "16×"}, {64, "64×"}}};

class ReplayScreen final : public Screen {
 public:
  ReplayScreen(Context& context, game::Replay replay, ReplayStart start)
      : context_(context),
        playback_(std::move(replay)),
        pane_(context, playback_.replica()),
        review_(context, playback_, pane_,
                [this](std::optional<game::Moment> moment) {
                  moment ? stop_before(*moment) : jump_to(playback_.length());
                }),
        updated_at_(context.window.now()),
        paused_(start == ReplayStart::last_hit) {
    if (paused_) review_.go_to_last_hit();
    build();
  }
  ~ReplayScreen() override { root_->remove(); }

  [[nodiscard]] std::string_view name() const override { return "replay"; }
  [[nodiscard]] std::string describe() const override { return pane_.describe(); }
  void draw(gfx::Surface& surface) override { pane_.draw(surface); }

  void resize(ui::Size /*size*/) override {
    if (root_->hidden()) return;
    context_.window.document().refresh();
    view::ScreenRect stage = to_view(root_->placement().content);
    stage.height = transport_->box().y - 2 * stage.y;
    pane_.arrange(stage, {&status_->element(), &scoreboard_->element(), &map_->element()});
  }

  void appearance_changed() override {
    pane_.load_theme();
    const bool covered = root_->hidden();
    root_->remove();
    build();
    root_->set_hidden(covered);
    resize({});
  }

  void set_covered(bool covered) override {
    pane_.handle({.kind = ui::InputKind::focus_lost});
    root_->set_hidden(covered);
    paused_ = true;
  }

  void update(Clock::time_point now) override {
    play_on(now - std::exchange(updated_at_, now));
    if (root_->hidden()) return;
    // A jump is not an event: it should not ripple or explode.
    if (jumping_) playback_.replica().set_animation(world::Animation::off);
    for (const PlayerTile& hit : playback_.catch_up(now, Clock::now() + std::chrono::milliseconds(12))) {
      if (!jumping_) pane_.shake(hit.tile);
    }
    jumping_ = jumping_ && !playback_.caught_up();
    pane_.update(now);
    playback_.set_view(pane_.interest().view, now);
    review_.update(paused_);
    show();
  }

  void handle(const ui::Input& input) override {
    if (input.kind != ui::InputKind::key_down || !handle_key(input)) pane_.handle(input);
  }

 private:
  void build() {
    root_ = &context_.window.page().append("div", {.id = "replay", .classes = {"hud"}});
    auto& top = root_->append("div", {.classes = {"hud-top"}});
    status_.emplace(context_, top);
    top.append("div", {.classes = {"plate", "tools"}})
        .append(
            "button",
            {.id = "close-replay", .classes = {"tool", "worded"}, .icon = "close", .text = context_.tr("replay.close")})
        .on(ui::Event::click, [this] { context_.navigator.back(); });
    auto& middle = root_->append("div", {.classes = {"hud-middle"}});
    auto& side = middle.append("div", {.classes = {"hud-side"}});
    side.append("p", {.id = "replay-outcome", .classes = {"plate"}});
    scoreboard_.emplace(context_, middle, playback_.replica(), pane_.camera(), nullptr);
    auto& bottom = root_->append("div", {.classes = {"hud-bottom"}});
    build_transport(bottom);
    review_.build(side, transport_->get("#timeline-marks"), *transport_);
    transport_->append("span", {.classes = {"keys"}, .text = context_.tr("replay.keys")});
    map_.emplace(bottom, pane_);
    show();
  }

  void build_transport(ui::Element& parent) {
    transport_ = &parent.append("div", {.id = "transport", .classes = {"plate"}});
    auto& row = transport_->append("div", {.classes = {"tools"}});
    const auto add = [&](const char* id, const char* icon, std::function<void()> action) {
      append_button(row, {.id = id, .classes = {"tool"}, .icon = icon}, std::move(action));
    };
    add("replay-play", "pause", [this] { toggle_pause(); });
    auto& timeline = row.append("div", {.id = "timeline"});
    timeline.append("div", {.id = "timeline-marks"});
    auto& slider = timeline.append("slider", {.id = "replay-position", .step = 0.002});
    slider.on(ui::Event::change, [this, &slider] { jump_to(playback_.length() * slider.number()); });
    slider.on(ui::Event::pointer_up, [this] { context_.window.document().set_focus(nullptr); });
    row.append("span", {.id = "replay-time"});
    add("replay-slower", "minus", [this] { change_speed(-1); });
    row.append("span", {.id = "replay-speed"});
    add("replay-faster", "plus", [this] { change_speed(1); });
  }

  bool handle_key(const ui::Input& input) {
    const std::optional<Action> action = action_of(context_, input, KeyScope::replay);
    const view::Seconds stride = std::max<view::Seconds>(playback_.length() / 20, view::Seconds(1));
    if (action == Action::pause) {
      if (!input.repeat) toggle_pause();
    } else if (action == Action::seek_back || action == Action::seek_forward) {
      jump_to(position_ + (action == Action::seek_back ? -stride : stride));
    } else if (action == Action::faster || action == Action::slower) {
      change_speed(action == Action::faster ? 1 : -1);
    } else if (action == Action::seek_start || action == Action::seek_end) {
      jump_to(action == Action::seek_start ? session::Playback::Time{} : playback_.length());
    } else if (action == Action::previous_move || action == Action::next_move) {
      review_.step(action == Action::next_move ? 1 : -1);
    } else if (action_of(context_, input) == Action::back) {
      context_.navigator.back();
    } else {
      return false;
    }
    return true;
  }

  // A game may have rested overnight, so long pauses are cut short.
  void play_on(view::Seconds elapsed) {
    constexpr view::Seconds longest_wait{5};
    if (playback_.finished()) paused_ = true;
    if (paused_ || !playback_.caught_up() || transport_->get("slider").is(ui::State::active)) return;
    const double factor = replay_speeds[speed_].factor;
    move_to(std::max<view::Seconds>(position_ + elapsed * factor,
                                    playback_.next_step() - longest_wait * std::max(factor, 1.0)));
  }

  void stop_before(game::Moment moment) {
    playback_.seek(moment);
    position_ = playback_.position();
    paused_ = jumping_ = true;
  }

  void move_to(view::Seconds position) {
    review_.leave_move();
    position_ = std::clamp<view::Seconds>(position, {}, playback_.length());
    playback_.seek(std::chrono::round<session::Playback::Time>(position_));
  }

  void jump_to(view::Seconds position) {
    move_to(position);
    jumping_ = true;
  }

  void toggle_pause() {
    if (playback_.finished()) jump_to({});
    paused_ = !paused_;
    if (!paused_) move_to(position_);
  }

  void change_speed(int steps) {
    speed_ = static_cast<std::size_t>(
        std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(speed_) + steps, 0, std::ssize(replay_speeds) - 1));
  }

  void show() {
    const proto::GameInfo& game = playback_.replica().game();
    status_->show(playback_.replica(), playback_.elapsed());
    root_->set_class("at-move", review_.at_move());
    scoreboard_->update();
    map_->update();
    auto& icon = transport_->get("#replay-play icon");
    icon.set_class("play", paused_);
    icon.set_class("pause", !paused_);
    transport_->get("slider").set_number(position_ / std::max(playback_.length(), session::Playback::Time(1)));
    transport_->get("#replay-time").set_text(clock_text(playback_.position()) + " / " + clock_text(playback_.length()));
    transport_->get("#replay-speed").set_text(replay_speeds[speed_].label);
    auto& outcome = root_->get("#replay-outcome");
    outcome.set_hidden(!playback_.finished());
    if (!playback_.finished()) return;
    const char* key = !playback_.ends_as_recorded() ? "replay.differs"
                      : game.phase == Phase::won    ? "replay.won"
                                                    : "replay.lost";
    outcome.set_text(context_.tr(key, {{"time", precise_clock_text(context_.texts, playback_.elapsed())}}));
  }

  Context& context_;
  session::Playback playback_;
  BoardPane pane_;
  ReviewPanel review_;
  ui::Element* root_ = nullptr;
  ui::Element* transport_ = nullptr;
  std::optional<StatusBar> status_;
  std::optional<Scoreboard> scoreboard_;
  std::optional<MapPanel> map_;
  Clock::time_point updated_at_;
  view::Seconds position_{};
  std::size_t speed_ = 2;
  bool paused_;
  bool jumping_ = false;
};

}  // namespace

ScreenMaker way_to_replay(game::Replay replay, ReplayStart start) {
  return [replay = std::move(replay), start](Context& context) mutable {
    return std::make_unique<ReplayScreen>(context, std::move(replay), start);
  };
}

}  // namespace isosweep::screens
