#include "server/rooms/room.hpp"

#include <spdlog/spdlog.h>

#include "proto/codec.hpp"
#include "proto/text.hpp"
#include "server/store/player_records.hpp"

namespace isosweep::server {

// Each call holds the member, and so this handler, until it returns, even if it removes them from the room.
class Room::MemberHandler final : public RequestHandler {
 public:
  MemberHandler(Room& room, const std::shared_ptr<Member>& member) : room_(room), member_(member) {}

  void request(proto::Request request) override {
    room_.tasks_.guard([&] { room_.handle(member_.lock(), std::move(request)); });
  }
  void disconnected() override {
    const auto member = member_.lock();
    room_.tasks_.guard([&] { room_.remove(*member, std::nullopt); });
  }
  void drained() override {
    const auto member = member_.lock();
    room_.tasks_.guard([&] {
      room_.broadcaster_.drained(*member);
      ReplayExporter::continue_download(*member);
    });
  }

 private:
  Room& room_;
  std::weak_ptr<Member> member_;
};

Room::Room(Loop& loop, const RoomParts& parts, const MatchParts& match_parts, store::RoomRecord record, Table table,
           Exits exits)
    : parts_(parts),
      exits_(std::move(exits)),
      record_(std::move(record)),
      options_(record_),
      tasks_(loop, parts.store, exits_.sleep),
      member_list_(record_.owner, record_.owner_seen_at, std::chrono::seconds(parts.config.stand_in_seconds)),
      broadcaster_(tasks_,
                   [this](PlayerId player) {
                     const auto member = member_list_.find(player);
                     remove(*member, member->channel->note_too_slow());
                   }),
      match_(tasks_, match_parts, record_, broadcaster_,
             {[this](PlayerId player) { return role_of(player) != Role::guest; },
              [this](std::vector<store::SetAsideRecord> games) {
                record_.set_aside = std::move(games);
                note_change();
              },
              [this](PlayerId player) { note_first_move(player); }},
             std::move(table)),
      access_(
          tasks_, parts.authenticator, record_, [this](const Arrival& arrival) { return check_place(arrival); },
          [this](const Applicant& applicant, const Arrival& arrival, const store::PlayerState& state) {
            admit(applicant, arrival, state);
          }),
      moderation_(
          tasks_, record_, member_list_, broadcaster_, chat_,
          {[this](Member& member, const proto::Error& why) { remove(member, why); }, [this] { note_change(); }}),
      sleep_alarm_(tasks_, [this] { consider_sleep(); }),
      host_alarm_(tasks_, [this] { note_change(); }) {
  note_change();
  match_.resume();
}

Room::~Room() {
  for (const auto& member : member_list_.members()) {
    failure_of("Dismissing a player", [&] { member->channel->dismiss(refusals::shutting_down()); });
  }
  parts_.census.erase(record_.name);
}

std::optional<proto::Error> Room::check_place(const Arrival& arrival) const {
  const PlayerId player = arrival.player;
  if (auto banned = moderation_.entry_refusal(arrival)) return banned;
  const int places = parts_.config.max_players;
  const bool has_one = player != nobody && (player == member_list_.owner() || member_list_.find(player));
  if (has_one || std::ssize(member_list_.members()) < places) return std::nullopt;
  return proto::Error{proto::ErrorCode::room_full, fmt::format("This room is full: it holds {} players.", places)};
}

void Room::admit(const Applicant& applicant, const Arrival& arrival, const store::PlayerState& state) {
  if (!applicant.channel->open()) return;
  const PlayerId player = arrival.player;
  if (player == member_list_.owner()) end_stand_ins_orders(std::nullopt);
  const proto::Join& join = applicant.join;
  const proto::PlayerInfo info{player,
                               member_list_.distinct_name(player, join.name),
                               join.spectator,
                               join.bot,
                               member_list_.distinct_color(player, join.color ? join.color : state.color),
                               applicant.is_operator()};
  const auto member = std::make_shared<Member>(
      Subscriber{info, applicant.channel, join.compact ? proto::Encoding::compact : proto::Encoding::json});
  member->arrival = arrival;
  member->info.muted = moderation_.is_muted(*member);
  member->handler = std::make_unique<MemberHandler>(*this, member);
  broadcaster_.add(member);
  if (const auto earlier = member_list_.add(member)) {
    earlier->channel->dismiss({proto::ErrorCode::replaced, "You have joined this room from somewhere else."});
  }
  spdlog::info("Player {} ({}) joined room {} from {}{}", player, info.name, record_.name, member->channel->address(),
               info.is_operator ? ", as an operator" : "");
  save_visit(*member);
  match_.arrive(info, arrival, state.seq);
  note_change();
  broadcaster_.announce(proto::Joined{member->info});
  welcome(*member, join.token, state.departure);
  member->channel->attach(*member->handler);
  PendingRequest(member, applicant.id).accept();
}

void Room::welcome(Member& member, const std::string& token, const std::optional<store::Departure>& departure) {
  const Config& config = parts_.config;
  const PlayerId player = member.info.id;
  proto::Welcome message{
      .player = player,
      .token = token,
      .server = {std::string(proto::product_version()), config.public_url, config.max_tiles, features_of(config),
                 config.motd, std::chrono::system_clock::to_time_t(tasks_.loop().wall_time())},
      .chat = chat_.lines(),
      .seq = match_.highest_seq(player),
      .frozen_ms = static_cast<int>(match_.freeze_left(player).count()),
      .meanwhile = match_.meanwhile(player, departure)};
  for (const auto& present : member_list_.members()) message.players.push_back(present->info);
  broadcaster_.welcome(member, std::move(message));
  if (!config.motd.empty()) broadcaster_.tell(member, proto::Notice{proto::NoticeTopic::announcement, config.motd});
}

// This may end the member.
void Room::take_out(const Member& member) {
  const PlayerId player = member.info.id;
  broadcaster_.remove(player);
  match_.depart(member.info);
  member_list_.remove(player, tasks_.loop().wall_time());
}

void Room::remove(Member& member, const std::optional<proto::Error>& why) {
  const PlayerId player = member.info.id;
  spdlog::info("Player {} left room {}{}{}", player, record_.name, why ? ": " : "",
               why ? proto::name_of(why->code) : "");
  if (why) member.channel->dismiss(*why);
  save_visit(member);
  take_out(member);
  end_stand_ins_orders(player);
  broadcaster_.announce(proto::Left{player});
  note_change();
}

// Only retention and the host's absence depend on this, so a failure is no reason to turn anyone away.
void Room::save_visit(const Member& member) {
  tasks_.save(
      [room = record_.key, player = store::PlayerRecord{member.info.id, member.info.name, member.arrival.address},
       color = *member.info.color, now = tasks_.loop().wall_time()](store::Database& database) {
        store::save_visit(database, room, player, now);
        store::save_color(database, room, player.id, color);
      },
      [](bool /*committed*/) {});
}

// If it cannot be saved, they count as a newcomer on their next visit, until they move again.
void Room::note_first_move(PlayerId player) {
  const game::TimePoint now = tasks_.loop().wall_time();
  if (const auto member = member_list_.find(player)) {
    if (member->arrival.first_moved_at) return;
    member->arrival.first_moved_at = now;
  }
  tasks_.save([room = record_.key, player,
               now](store::Database& database) { store::save_first_move(database, room, player, now); },
              [](bool /*committed*/) {});
}

void Room::note_change() {
  const game::TimePoint now = tasks_.loop().wall_time();
  options_.apply_to(record_);
  proto::RoomInfo info{record_.name,  member_list_.host(now), record_.listed,       !record_.password_hash.empty(),
                       record_.hints, record_.freeze_seconds, member_list_.owner(), is_fixed()};
  static_assert(store::games_set_aside_kept == proto::max_games_set_aside);
  for (const store::SetAsideRecord& aside : record_.set_aside) {
    info.set_aside.push_back({aside.id, aside.size, aside.mines, aside.phase, aside.revealed, aside.elapsed.count(),
                              aside.mode, aside.rewinder});
  }
  broadcaster_.show_room(info);
  const auto& members = member_list_.members();
  const auto spectators =
      std::count_if(members.begin(), members.end(), [](const auto& member) { return member->info.spectator; });
  parts_.census.set(record_.name, {static_cast<int>(members.size()), record_.listed, static_cast<int>(spectators)});
  if (const auto lapse = member_list_.owner_lapses_at(now)) host_alarm_.set_after(*lapse - now);
  if (member_list_.members().empty()) sleep_alarm_.set_after(empty_room_linger);
}

void Room::consider_sleep() {
  if (!member_list_.members().empty()) return;
  if (!tasks_.idle() || !match_.idle()) return sleep_alarm_.set_after(empty_room_linger);
  // A copy, because the call ends this room.
  const auto sleep = exits_.sleep;
  sleep();
}

void Room::resume(GameId game, const Done& done) {
  tasks_.guard([&] {
    match_.submit(
        QueuedGame{.request = PendingRequest(done), .wanted = Comeback{Comeback::Kind::resume_or_rewind, game}});
  });
}

std::optional<GameId> Room::game_to_resume() const {
  if (match_.phase() == Phase::lost) return match_.shown().id;
  return record_.set_aside.empty() ? std::nullopt : std::optional(record_.set_aside.front().id);
}

void Room::announce(const std::string& text) {
  broadcaster_.announce(proto::Notice{proto::NoticeTopic::announcement, text});
}

void Room::dismiss_blocked(const Subnet& subnet) {
  for (const auto& member : MemberList::Members(member_list_.members())) {
    const auto address = parse_subnet(member->channel->address());
    if (address && subnet.overlaps(*address)) remove(*member, refusals::blocked());
  }
}

void Room::dismiss_all(const proto::Error& why) {
  // It may have to read chunks, and a room that cannot must still close.
  failure_of("A last update", [this] { broadcaster_.flush(); });
  access_.turn_all_away(why);
  for (const auto& member : MemberList::Members(member_list_.members())) {
    member->channel->dismiss(why);
    take_out(*member);
  }
  note_change();
}

}  // namespace isosweep::server
