#include "client/screens/game/banner.hpp"

#include "client/screens/game/participants.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/widgets.hpp"

namespace isosweep::screens {
namespace {

long long seconds_until(Clock::time_point then, Clock::time_point now) {
  return std::chrono::ceil<std::chrono::seconds>(then - now).count();
}

}  // namespace

Banner::Banner(Context& context, ui::Element& parent, session::Session& session, BoardPane& pane,
               std::function<void()> show_result)
    : context_(context),
      session_(session),
      pane_(pane),
      show_result_(std::move(show_result)),
      panel_(parent.append("div", {.id = "banner", .classes = {"plate"}, .hidden = true, .live = ui::Live::news})) {}

void Banner::update(Clock::time_point now, ModePanels& mode, const BannerMessage& prompt, bool result_closed,
                    const BannerMessage& hit) {
  panel_.set_class("shy", pane_.is_in_the_way(panel_));
  panel_.set_class("guesses", !session_.replica().game().rules.no_guess);
  BannerMessage message = most_urgent(now, mode, prompt, result_closed, hit);
  // Within one topic only the texts change, so that the button can be pressed during a countdown.
  const bool is_new = message.topic != shown_.topic || message.button != shown_.button;
  if (is_new) rebuild(message);
  const bool unchanged = !is_new && message.title == shown_.title && message.text == shown_.text;
  shown_ = std::move(message);
  if (unchanged || shown_.topic.empty()) return;
  panel_.get("#banner-title").set_text(shown_.title);
  auto& text = panel_.get("#banner-text");
  text.set_text(shown_.text);
  text.set_hidden(shown_.text.empty());
  if (auto* progress = panel_.query("progress")) progress->set_number(session_.replica().game().progress / 100.0);
}

BannerMessage Banner::most_urgent(Clock::time_point now, ModePanels& mode, const BannerMessage& prompt,
                                  bool result_closed, BannerMessage hit) const {
  const world::Replica& replica = session_.replica();
  if (!session_.connected()) {
    const long long wait = seconds_until(session_.status().retry_at, now);
    return {"reconnecting",
            "warning",
            context_.tr(session_.status().server_stopped ? "game.banner.server_stopped" : "game.banner.reconnecting"),
            wait > 0 ? context_.tr("game.banner.retry_in", {{"count", wait}}) : context_.tr("game.banner.retrying"),
            context_.tr("game.banner.retry"),
            [this] { session_.retry_now(); }};
  }
  if (replica.game().phase == Phase::generating) {
    return {"generating",
            "gear",
            context_.tr("game.banner.generating", {{"percent", replica.game().progress}}),
            "",
            session_.spectating() ? "" : context_.tr("game.cancel"),
            [this] { session_.ask(proto::Cancel{}); }};
  }
  if (const world::Frozen* frozen = replica.frozen(replica.me())) {
    BannerMessage wait = mode.freeze_message(seconds_until(frozen->until, now));
    wait.text += (wait.text.empty() || hit.text.empty() ? "" : " ") + hit.text;
    wait.button = std::move(hit.button);
    wait.action = std::move(hit.action);
    return wait;
  }
  if (!prompt.topic.empty()) return prompt;
  if (!hit.topic.empty()) return hit;
  // The coach has its place.
  if (replica.hint()) return {};
  if (BannerMessage news = mode.news(); !news.topic.empty()) return news;
  if (const proto::GameInfo& game = replica.game(); result_closed && is_over(game.phase)) {
    const bool won = game.phase == Phase::won;
    return {won ? "game-won" : "game-lost", won ? "crown" : "mine",
            mode.outcome_text(won),         "",
            context_.tr("result.show"),     show_result_};
  }
  return about_the_view(mode);
}

BannerMessage Banner::about_the_view(const ModePanels& mode) const {
  const world::Replica& replica = session_.replica();
  if (const Following following = pane_.camera().following(); following.anyone()) {
    const std::string title = following.team
                                  ? context_.tr("game.banner.following_team")
                                  : context_.tr("game.banner.following", {{"name", replica.name_of(following.player)}});
    return {"following", "eye", title, "", "", [this] { pane_.camera().stop_following(); }};
  }
  if (is_over(replica.game().phase)) return {};
  const bool touch = context_.window.document().touch();
  if (!pane_.viewpoint().playable())
    return {"far", "fit", context_.tr(touch ? "game.banner.far.touch" : "game.banner.far")};
  if (session_.spectating()) return {"spectating", "eye", context_.tr("game.banner.spectating")};
  return mode.introduction(session_.moves_in(replica.game().id) == 0 && own_score(replica).revealed == 0);
}

void Banner::rebuild(const BannerMessage& message) {
  if (!shown_.topic.empty()) panel_.set_class(shown_.topic, false);
  panel_.clear();
  panel_.set_hidden(message.topic.empty());
  if (message.topic.empty()) return;
  panel_.set_class(message.topic);
  panel_.append("icon", {.classes = {message.icon}});
  auto& texts = panel_.append("div", {.classes = {"texts"}});
  texts.append("span", {.id = "banner-title"});
  texts.append("span", {.id = "banner-text"});
  if (message.topic == "generating") texts.append("progress");
  if (!message.action || (message.topic == "generating" && message.button.empty())) return;
  const bool cross = message.button.empty();
  append_button(panel_,
                {.id = "banner-action",
                 .classes = {cross ? "tool" : "small"},
                 .icon = cross ? "close" : "",
                 .text = message.button},
                message.action);
}

}  // namespace isosweep::screens
