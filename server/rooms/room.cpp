#include "server/rooms/room.hpp"

#include <spdlog/spdlog.h>

#include "core/replication/replay_download.hpp"
#include "proto/codec.hpp"
#include "proto/text.hpp"
#include "server/store/forgetting.hpp"

namespace isosweep::server {

namespace {

// What a mute stops.
bool is_speech(const proto::RequestBody& body) {
  const auto* monument = std::get_if<proto::NameMonument>(&body);
  return std::holds_alternative<proto::Chat>(body) || std::holds_alternative<proto::Marker>(body) ||
         std::holds_alternative<proto::PlacePin>(body) || std::holds_alternative<proto::SetGoal>(body) ||
         (monument && !monument->name.empty());
}

proto::Error replaced() { return {proto::ErrorCode::replaced, "You have joined this room from somewhere else."}; }

}  // namespace

// Each call holds the member, and so this handler, until it returns, even if it removes them from the room.
class Room::MemberHandler final : public RequestHandler {
 public:
  MemberHandler(Room& room, const std::shared_ptr<Member>& member) : room_(room), member_(member) {}

  void request(proto::Request request) override {
    room_.tasks_.guard([&] { room_.handle(member_.lock(), request); });
  }
  void disconnected() override {
    const auto member = member_.lock();
    room_.tasks_.guard([&] { room_.remove(*member, std::nullopt); });
  }
  void drained() override {
    const auto member = member_.lock();
    room_.tasks_.guard([&] {
      room_.broadcaster_.drained(*member);
      core::continue_download(*member);
    });
  }

 private:
  Room& room_;
  std::weak_ptr<Member> member_;
};

Room::Room(core::Loop& loop, const RoomParts& parts, store::RoomRecord record, std::unique_ptr<core::Contest> contest,
           Exits exits)
    : parts_(parts),
      exits_(std::move(exits)),
      record_(std::move(record)),
      tasks_(loop, parts.store, exits_.sleep),
      member_list_(record_.owner, record_.owner_seen_at, std::chrono::seconds(parts.config.stand_in_seconds)),
      broadcaster_(tasks_,
                   [this](PlayerId player) {
                     const auto member = member_list_.find(player);
                     remove(*member, member->connection.note_too_slow());
                   }),
      journal_(tasks_, parts.config, parts.store, parts.memory, parts.counters, record_),
      layouts_(parts.config, parts.store, parts.workers, record_.key),
      match_(tasks_, match_parts(), broadcaster_, match_hooks(), std::move(contest), record_.last_game),
      play_(tasks_, match_, broadcaster_),
      access_(
          tasks_, parts.authenticator, record_, [this](const Arrival& arrival) { return check_place(arrival); },
          [this](const Applicant& applicant, const Enrolment& enrolment) { admit(applicant, enrolment); }),
      moderation_(tasks_, record_, member_list_, broadcaster_, chat_,
                  {[this](Member& member, const proto::Error& why) { remove(member, why); }, [this] { note_change(); },
                   [this](PlayerId player) { match_.erase_texts(player); }}),
      orders_({tasks_, parts.workers.passwords, record_, is_fixed(), member_list_, broadcaster_, moderation_,
               [this] { note_change(); }, exits_.erase,
               [this] {
                 for (const auto& member : member_list_.members()) review(member->info.id);
               }}),
      sleep_alarm_(tasks_, [this] { consider_sleep(); }),
      host_alarm_(tasks_, [this] { note_change(); }) {
  tasks_.save([room = record_.key, departure = match_.departure()](
                  store::Database& database) { store::save_missed_departures(database, room, departure); },
              store::Store::Kind::within_room);
  note_change();
  match_.resume();
}

core::MatchParts Room::match_parts() {
  const Config& config = parts_.config;
  return {journal_,
          layouts_,
          parts_.memory,
          parts_.workers.openings,
          parts_.workers.advice,
          config.max_tiles,
          std::chrono::seconds(config.forfeit_seconds),
          is_fixed() ? std::optional(config.main_settings->settings) : std::nullopt};
}

core::RoomHooks Room::match_hooks() {
  return {.is_host = [this](PlayerId player) { return role_of(player) != Role::guest; },
          .is_owner = [this](PlayerId player) { return role_of(player) >= Role::owner; },
          .games_set_aside =
              [this](std::vector<proto::GameSetAside> games) {
                record_.set_aside = std::move(games);
                note_change();
              },
          .newcomer_moved = [this](PlayerId player) { note_first_move(player); }};
}

Room::~Room() {
  for (const auto& member : member_list_.members()) {
    core::failure_of("Dismissing a player", [&] { member->connection.dismiss(core::refusals::shutting_down()); });
  }
  parts_.census.erase(record_.name);
}

std::optional<proto::Error> Room::check_place(const Arrival& arrival) const {
  const PlayerId player = arrival.player;
  if (auto banned = moderation_.entry_refusal(arrival)) return banned;
  const int places = parts_.config.max_players;
  const auto is_here = [this](PlayerId alias) { return member_list_.find(alias) != nullptr; };
  const bool has_one = (player != nobody && player == member_list_.owner()) ||
                       std::any_of(arrival.aliases.begin(), arrival.aliases.end(), is_here);
  if (has_one || std::ssize(member_list_.members()) < places) return std::nullopt;
  return proto::Error{proto::ErrorCode::room_full, fmt::format("This room is full: it holds {} players.", places)};
}

// A person plays on one device at a time, even if they have two players here.
void Room::take_place_of_others(const Identity& identity) {
  if (identity.device == 0) return;
  for (const PlayerId alias : identity.arrival.aliases) {
    if (const auto other = member_list_.find(alias); other && alias != identity.arrival.player)
      remove(*other, replaced());
  }
}

void Room::request_entry(const Applicant& applicant) {
  renew_best_times();
  access_.request_entry(applicant);
}

// Names may have been taken off the list since the game ended. Jobs end in order, so this comes before the welcome.
void Room::renew_best_times() {
  const core::Contest& contest = match_.contest();
  const auto& result = contest.shown().result;
  const auto ranking = result && !result->best_times.empty() ? contest.ranking() : std::nullopt;
  if (!ranking) return;
  const auto read = [ranking = *ranking, game = store::game_key(record_.key, contest.id())](store::Database& database) {
    return best_times_beside(database, ranking, game);
  };
  tasks_.save(read, [this, game = contest.id()](const std::optional<core::BestTimes>& best_times) {
    if (best_times) match_.renew_result(game, *best_times);
  });
}

void Room::admit(const Applicant& applicant, const Enrolment& enrolment) {
  parts_.review(enrolment.merged);
  if (!applicant.channel->open()) return;
  const Identity& identity = enrolment.identity;
  const Arrival& arrival = identity.arrival;
  const store::PlayerState& state = identity.state;
  const PlayerId player = arrival.player;
  take_place_of_others(identity);
  if (player == member_list_.owner()) orders_.end_stand_ins_orders(std::nullopt);
  const proto::Join& join = applicant.join;
  const proto::PlayerInfo info{
      player,   member_list_.distinct_name(player, join.name, identity.others_names),       join.spectator,
      join.bot, member_list_.distinct_color(player, join.color ? join.color : state.color), identity.is_operator};
  const auto member = std::make_shared<Member>(
      info, applicant.channel, join.compact ? proto::Encoding::compact : proto::Encoding::json, arrival);
  const Proofs& shown = enrolment.proofs;
  member->proofs = {.address = shown.address,
                    .profile = shown.profile,
                    .token = identity.token,
                    .sponsor = shown.sponsor,
                    .operator_password = shown.operator_password};
  member->has_profile = identity.device != 0;
  member->info.muted = moderation_.is_muted(*member);
  member->handler = std::make_unique<MemberHandler>(*this, member);
  broadcaster_.add(member);
  if (const auto earlier = member_list_.add(member)) earlier->connection.dismiss(replaced());
  spdlog::info("Player {} ({}) joined room {} from {}{}", player, info.name, record_.name, member->channel->address(),
               info.is_operator ? ", as an operator" : "");
  save_visit(*member, std::nullopt);
  if (member->has_played) claim_name(info);
  if (identity.device != 0 && enrolment.new_profile.empty()) {
    tasks_.save([identity, name = join.name, now = tasks_.loop().wall_time()](store::Database& database) {
      note_sign_in(database, identity, name, now);
    });
  }
  match_.arrive(*member, state.seq);
  note_change();
  broadcaster_.announce(proto::Joined{member->info});
  welcome(*member, enrolment);
  member->connection.attach(*member->handler);
  core::PendingRequest(member, applicant.id).accept();
}

void Room::welcome(Member& member, const Enrolment& enrolment) {
  const Config& config = parts_.config;
  const Identity& identity = enrolment.identity;
  const PlayerId player = member.info.id;
  proto::Welcome message{
      .player = player,
      .token = identity.token,
      .server = {std::string(proto::product_version()), config.public_url, config.max_tiles, features_of(config),
                 config.motd, std::chrono::system_clock::to_time_t(tasks_.loop().wall_time())},
      .chat = chat_.lines(),
      .person = identity.person.id,
      .profile = identity.device == 0 || member.connection.came_with_cookie() ? enrolment.new_profile
                                                                              : enrolment.proofs.profile,
      .record_base = identity.state.record_base};
  match_.complete_welcome(message, identity.state.departure);
  for (const auto& present : member_list_.members()) message.players.push_back(present->info);
  broadcaster_.welcome(member, std::move(message));
  if (!config.motd.empty()) broadcaster_.tell(member, proto::Notice{proto::NoticeTopic::announcement, config.motd});
}

void Room::review(PlayerId player) {
  const auto member = member_list_.find(player);
  if (!member) return;
  const auto job = [room = record_.key, proofs = member->proofs, now = tasks_.loop().wall_time()](
                       store::Database& database) { return look_up(database, room, proofs, now); };
  tasks_.save(job, [this, player, reviewed = std::weak_ptr(member)](const std::optional<Identity>& identity) {
    const auto present = member_list_.find(player);
    if (identity && present && present == reviewed.lock()) apply_review(*present, *identity);
  });
}

void Room::apply_review(Member& member, const Identity& identity) {
  if (!identity.arrival.is(member.info.id) || !identity.may_enter) return remove(member, core::refusals::signed_out());
  member.arrival.aliases = identity.arrival.aliases;
  member.arrival.person = identity.arrival.person;
  member.has_profile = identity.device != 0;
  auto refusal = parts_.authenticator.refusal_of(identity);
  if (!refusal && !identity.is_operator) refusal = moderation_.entry_refusal(member.arrival);
  if (refusal) return remove(member, refusal);
  if (std::exchange(member.info.is_operator, identity.is_operator) != identity.is_operator)
    broadcaster_.announce(proto::Joined{member.info});
  moderation_.show_mutes();
}

void Room::forget(PlayerId player) {
  if (const auto member = member_list_.find(player)) {
    remove(*member, proto::Error{proto::ErrorCode::kicked, "This server has forgotten you.", std::nullopt,
                                 proto::Reason::forgotten});
  }
  if (player == member_list_.owner()) member_list_.set_owner(nobody, tasks_.loop().wall_time());
  moderation_.forget(player);
  match_.anonymise(player);
  // The room may have saved their name again since the store forgot it.
  tasks_.save([room = record_.key, player](store::Database& database) { store::erase_player(database, room, player); });
  note_change();
}

// This may end the member.
void Room::take_out(const Member& member) {
  const PlayerId player = member.info.id;
  save_visit(member, match_.departure());
  broadcaster_.remove(player);
  match_.depart(member.info);
  member_list_.remove(player, tasks_.loop().wall_time());
}

void Room::remove(Member& member, const std::optional<proto::Error>& why) {
  const PlayerId player = member.info.id;
  spdlog::info("Player {} left room {}{}{}", player, record_.name, why ? ": " : "",
               why ? proto::name_of(why->code) : "");
  if (why) member.connection.dismiss(*why);
  take_out(member);
  orders_.end_stand_ins_orders(player);
  broadcaster_.announce(proto::Left{player});
  note_change();
}

// Only retention, news and the host's absence depend on this, so a failure is no reason to turn anyone away.
void Room::save_visit(const Member& member, const std::optional<core::Departure>& departure) {
  tasks_.save([room = record_.key,
               player = store::PlayerRecord{member.info.id, member.info.name, member.arrival.address},
               color = *member.info.color, departure, now = tasks_.loop().wall_time()](store::Database& database) {
    store::save_visit(database, room, player, color, departure, now);
  });
}

// If it cannot be saved, they count as a newcomer on their next visit, until they move again.
void Room::note_first_move(PlayerId player) {
  const game::TimePoint now = tasks_.loop().wall_time();
  if (const auto member = member_list_.find(player)) {
    if (member->arrival.first_moved_at) return;
    member->arrival.first_moved_at = now;
    member->has_played = true;
    claim_name(member->info);
  }
  tasks_.save([room = record_.key, player, now](store::Database& database) {
    store::save_first_move(database, room, player, now);
  });
}

// Bots are numbered afresh each time, so they hold no names.
void Room::claim_name(const proto::PlayerInfo& player) {
  if (!player.bot)
    tasks_.save([room = record_.key, player](store::Database& database) {
      store::claim_name(database, room, player.id, player.name);
    });
}

void Room::note_change() {
  const game::TimePoint now = tasks_.loop().wall_time();
  broadcaster_.show_room({record_.name, member_list_.host(now), !record_.password_hash.empty(), record_.options,
                          member_list_.owner(), is_fixed(), record_.set_aside});
  const auto& members = member_list_.members();
  const auto spectators =
      std::count_if(members.begin(), members.end(), [](const auto& member) { return member->info.spectator; });
  parts_.census.set(record_.name,
                    {static_cast<int>(members.size()), record_.options.listed, static_cast<int>(spectators)});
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
    match_.submit(core::QueuedGame{.request = core::PendingRequest(done),
                                   .wanted = core::EarlierGame{core::EarlierGame::Use::resume_or_rewind, game}});
  });
}

std::optional<GameId> Room::game_to_resume() const {
  if (match_.contest().status().phase == Phase::lost) return match_.contest().id();
  return record_.set_aside.empty() ? std::nullopt : std::optional(record_.set_aside.front().game);
}

void Room::handle(const std::shared_ptr<Member>& member, const proto::Request& request) {
  const core::Call call{member, core::PendingRequest(member, request.id), request.game, request.seq, tasks_.loop()};
  const proto::RequestBody& body = request.body;
  const auto* chat = std::get_if<proto::Chat>(&body);
  const auto* pin = std::get_if<proto::PlacePin>(&body);
  if (member->info.muted && is_speech(body)) return call.request.refuse(moderation_.mute_refusal(*member));
  if (pin && !room_can_hear(call, pin->text.size())) return;
  // Everyone hears of a change of team.
  if (std::holds_alternative<proto::JoinTeam>(body) && !room_can_hear(call, 0)) return;
  if (play_.handle(call, body) || orders_.handle(call, body)) return;
  if (const auto* choice = std::get_if<proto::ChooseColor>(&body)) return choose_color(call, *member, choice->color);
  if (std::holds_alternative<proto::Link>(body))
    return link_device(call, member->has_profile ? member->arrival.person : store::no_person);
  if (!chat) {
    return call.request.refuse(
        {proto::ErrorCode::bad_message, std::holds_alternative<proto::Join>(body)
                                            ? "This connection has already joined."
                                            : "That request is for a connection to /rooms/@me."});
  }
  if (!call.is_within(member->chats, "chat lines") || !room_can_hear(call, chat->text.size())) return;
  broadcaster_.announce(chat_.add({call.player(), member->info.name, chat->text}));
  call.request.accept();
}

void Room::link_device(const core::Call& call, store::PersonId person) {
  if (person == store::no_person) return call.request.refuse(core::refusals::needs_profile());
  if (!call.is_within(call.sender->host_requests, "requests")) return;
  tasks_.save([person, now = tasks_.loop().wall_time()](
                  store::Database& database) { return issue_link_code(database, person, now); },
              [request = call.request](const std::optional<std::string>& code) {
                code ? request.accept_with({.link_code = *code}) : request.refuse(core::refusals::storage_failed());
              });
}

void Room::choose_color(const core::Call& call, Member& member, int color) {
  proto::PlayerInfo& info = member.info;
  if (info.color == color) return call.request.accept();
  if (member_list_.distinct_color(info.id, color) != color) {
    return call.request.refuse(
        core::refusals::not_allowed(proto::Reason::color_taken, "Someone here has that colour."));
  }
  if (!call.is_within(member.markers, "changes of colour") || !room_can_hear(call, 0)) return;
  info.color = color;
  save_visit(member, std::nullopt);
  broadcaster_.show_presence(info);
  broadcaster_.announce(proto::Joined{info});
  call.request.accept();
}

bool Room::room_can_hear(const core::Call& call, std::size_t bytes) {
  return !parts_.config.rate_limits ||
         chat_.allow(call.sender->channel->address(), bytes + call.sender->info.name.size(), tasks_.loop().now()) ||
         call.passes(core::refusals::too_fast("messages to this room"));
}

void Room::announce(const std::string& text) {
  broadcaster_.announce(proto::Notice{proto::NoticeTopic::announcement, text});
}

void Room::dismiss_blocked(const Subnet& subnet) {
  for (const auto& member : MemberList::Members(member_list_.members())) {
    const auto address = parse_subnet(member->channel->address());
    if (address && subnet.overlaps(*address)) remove(*member, core::refusals::blocked());
  }
}

void Room::dismiss_all(const proto::Error& why) {
  // It may have to read chunks, and a room that cannot must still close.
  core::failure_of("A last update", [this] { broadcaster_.flush(); });
  access_.turn_all_away(why);
  for (const auto& member : MemberList::Members(member_list_.members())) {
    member->connection.dismiss(why);
    take_out(*member);
  }
  note_change();
}

}  // namespace isosweep::server
