#include "client/screens/game/chat_panel.hpp"

#include "client/screens/game/bridge.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/game/player_dot.hpp"
#include "proto/codec.hpp"
#include "proto/text.hpp"

namespace isosweep::screens {

ChatPanel::ChatPanel(Context& context, ui::Element& parent, session::Session& session, BoardPane& pane)
    : context_(context),
      session_(session),
      pane_(pane),
      panel_(parent.append("form", {.id = "chat"})),
      log_(panel_.append("div", {.id = "chat-log"})),
      field_(panel_.append("input", {.id = "chat-field",
                                     .placeholder = context.tr("game.chat.placeholder"),
                                     .max_length = proto::max_chat_length})),
      key_(panel_.append("kbd", {.id = "chat-key"})) {
  panel_.on(ui::Event::submit, [this] { send(); });
  field_.on(ui::Event::key_down, [this](ui::EventInfo& event) {
    const ui::Key key = event.input.key;
    if (key != ui::Key::page_up && key != ui::Key::page_down) return;
    log_.scroll_to(log_.placement().scroll + log_.box().height * (key == ui::Key::page_up ? -0.8F : 0.8F));
    event.stop();
  });
}

// On a small screen the field is not there to focus until the panel is open.
void ChatPanel::open() {
  panel_.set_class("open");
  context_.window.document().refresh();
  field_.focus();
}

void ChatPanel::update(Clock::time_point now) {
  constexpr std::chrono::seconds time_shown{14};
  constexpr std::size_t recent_lines = 5;
  for (const world::LogEntry& entry : session_.replica().log()) {
    if (entry.serial <= last_serial_) continue;
    last_serial_ = entry.serial;
    if (session_.room().solo()) {
      tell_alone(entry);
      continue;
    }
    follow_moderation(entry);
    const auto* said = std::get_if<proto::ChatLine>(&entry.event);
    announce(entry);
    lines_.push_back({&append_line(entry), now + time_shown, said ? said->player : nobody});
  }
  for (; lines_.size() > world::max_log_entries; lines_.pop_front()) lines_.front().element->remove();

  const bool open = field_.is(ui::State::focus);
  if (std::exchange(open_, open) != open) log_.scroll_to_end();
  panel_.set_class("open", open_);
  log_.set_class("shy", !open_ && pane_.is_in_the_way(log_));
  std::size_t age = 0;
  std::for_each(lines_.rbegin(), lines_.rend(), [&](const Line& line) {
    const bool unwanted = session_.replica().chat_hidden(line.speaker);
    age += unwanted ? 0 : 1;
    line.element->set_hidden(unwanted || (!open_ && (age > recent_lines || line.until <= now)));
  });
  log_.set_hidden(age == 0);
  if (!open_) retire_cut_lines();
}

// What concerns this player also comes as a notice, since a dialog or a small screen may hide the chat.
void ChatPanel::follow_moderation(const world::LogEntry& entry) {
  if (std::holds_alternative<proto::Coverage>(entry.event)) context_.window.notify(log_text(context_.texts, entry));
  const auto* news = std::get_if<proto::Moderated>(&entry.event);
  if (!news) return;
  if (news->player == session_.replica().me())
    context_.window.notify(context_.tr("moderated.you." + std::string(proto::name_of(news->action))));
  if (news->action != proto::ModerationAction::banned && news->action != proto::ModerationAction::forgotten) return;
  std::erase_if(lines_, [news](const Line& line) {
    if (line.speaker == news->player) line.element->remove();
    return line.speaker == news->player;
  });
}

void ChatPanel::announce(const world::LogEntry& entry) const {
  const auto* said = std::get_if<proto::ChatLine>(&entry.event);
  if (said && session_.replica().chat_hidden(said->player)) return;
  const bool is_traffic =
      std::holds_alternative<proto::Joined>(entry.event) || std::holds_alternative<proto::Left>(entry.event);
  context_.window.announcer().say(is_traffic ? ui::Live::all : ui::Live::news,
                                  said ? speech_text(said->name, said->text) : log_text(context_.texts, entry));
}

// The latest line stays, however long it is.
void ChatPanel::retire_cut_lines() {
  const auto is_shown = [](const Line& line) { return !line.element->hidden(); };
  if (std::count_if(lines_.begin(), lines_.end(), is_shown) < 2) return;
  const Line* const latest = &*std::find_if(lines_.rbegin(), lines_.rend(), is_shown);
  context_.window.document().refresh();
  for (Line& line : lines_) {
    if (&line == latest || line.element->hidden() || line.element->box().y >= log_.box().y) continue;
    line.until = {};
    line.element->set_hidden(true);
  }
}

ui::Element& ChatPanel::append_line(const world::LogEntry& entry) {
  auto& line = log_.append("div", {.classes = {"line"}});
  if (const auto* said = std::get_if<proto::ChatLine>(&entry.event)) {
    append_player_dot(line, session_.replica().color_of(said->player));
    line.append("span", {.classes = {"name"}, .text = said->name});
  } else {
    line.set_class(std::holds_alternative<proto::Notice>(entry.event) ? "announced" : "event");
  }
  const auto* hit = std::get_if<proto::MineHit>(&entry.event);
  const auto* landing = std::get_if<proto::Landing>(&entry.event);
  if (hit || landing) {
    line.append("icon", {.classes = {hit ? "mine" : "anchor"}});
    line.set_class("place");
    line.on(ui::Event::click, [this, tile = hit ? hit->tile : landing->tile, game = session_.replica().game().id] {
      if (game == session_.replica().game().id) pane_.point_out(tile);
    });
  }
  line.append("span", {.classes = {"said"}, .text = log_text(context_.texts, entry)});
  if (line.has_class("place")) line.append("icon", {.classes = {"next"}});
  return line;
}

void ChatPanel::tell_alone(const world::LogEntry& entry) {
  if (std::holds_alternative<proto::Notice>(entry.event)) context_.window.notify(log_text(context_.texts, entry));
}

// The text stays in the field unless it can be sent.
void ChatPanel::send() {
  const std::string text = field_.value();
  if (text.find_first_not_of(' ') != std::string::npos) {
    if (proto::chat_problem(text)) return context_.window.notify(context_.tr("game.chat.refused"));
    if (!session_.connected()) return context_.window.notify(context_.tr("game.chat.offline"));
    session_.ask(proto::Chat{text}, [&context = context_, text](const proto::Error* error) {
      if (!error) return;
      context.window.notify(error_text(context.texts, *error));
      ui::Element* field = context.window.page().query("#chat-field");
      if (field && field->value().empty()) field->set_value(text);
    });
  }
  field_.set_value("");
  context_.window.document().set_focus(nullptr);
}

}  // namespace isosweep::screens
