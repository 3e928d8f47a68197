#include "server/rooms/shard.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "core/match/new_game.hpp"
#include "core/modes/contests.hpp"
#include "server/admission/secrets.hpp"
#include "server/runtime/shared_quota.hpp"
#include "server/store/address_mark.hpp"
#include "server/store/retention.hpp"

namespace isosweep::server {
namespace {

// Players are numbered from 1 in each room.
constexpr PlayerId first_player = 1;
// With the deletion itself, so that on a full disk no other write can get to the space first.
constexpr int pieces_erased_with_a_room = 8;

// A new room's place under the limits: free, or to be had by deleting another room, or refused.
struct RoomPlace {
  std::optional<store::UnplayedRoom> giving_way{};
  std::optional<proto::Error> refusal{};
};

// In the transaction that is to add the room. A room that wakes later admits nobody before that has been committed.
RoomPlace find_room_place(store::Database& database, const RoomParts& parts, const std::string& address,
                          game::TimePoint now) {
  const Config& config = parts.config;
  const int rooms = store::count_rooms(database);
  const int own = config.rate_limits ? store::count_rooms_created_from(database, address) : 0;
  const proto::Error has_enough{proto::ErrorCode::server_full,
                                fmt::format("Your address already has {} rooms here. Play in one of those.", own),
                                std::nullopt, proto::Reason::too_many_own_rooms};
  if (own >= max_rooms_per_address) return {.refusal = has_enough};
  if (is_within_share(static_cast<std::size_t>(config.max_rooms), static_cast<std::size_t>(rooms),
                      static_cast<std::size_t>(own), 1)) {
    return {};
  }
  const auto in_use = [awake = parts.census.rooms(), held = parts.cluster
                                                                ? parts.cluster->held_rooms(database)
                                                                : std::set<std::string>()](const std::string& name) {
    return name == main_room || awake.contains(name) || held.contains(name);
  };
  // A room that has just been created is not yet in the census.
  auto unplayed = store::room_to_give_way(database, address, now - empty_room_linger / 2, in_use);
  const bool is_full = rooms >= config.max_rooms;
  if (unplayed && (is_full || unplayed->address != store::address_mark(address)))
    return {.giving_way = std::move(unplayed)};
  if (!is_full) return {.refusal = has_enough};
  return {.refusal = proto::Error{proto::ErrorCode::server_full,
                                  fmt::format("This server holds at most {} rooms.", config.max_rooms), std::nullopt,
                                  proto::Reason::too_many_rooms}};
}

bool holds(store::Database& database, const RoomParts& parts, const std::string& name) {
  return !parts.cluster || parts.cluster->hold(database, name);
}

proto::Error room_exists(const std::string& name) {
  return {proto::ErrorCode::room_exists, fmt::format("There is already a room named {}.", name)};
}

// As for a server that stops, clients join again by themselves.
proto::Error room_is_moving() {
  return {proto::ErrorCode::shutting_down, "This server no longer runs this room. Join it again."};
}

bool delete_and_log(store::Database& database, const std::string& name, const char* reason) {
  if (!store::delete_room(database, name)) return false;
  database.after_commit([name, reason] { spdlog::info("Room {} was deleted: {}", name, reason); });
  return true;
}

}  // namespace

std::shared_ptr<ClientChannel> Shard::connect(Peer& peer, const std::string& room, std::string address) {
  return connect(peer, std::move(address), [this, room](const Applicant& applicant) { join(room, applicant); });
}

std::shared_ptr<ClientChannel> Shard::connect(Peer& peer, std::string address,
                                              std::function<void(const Applicant&)> on_join) {
  auto time_share = parts_.config.rate_limits ? time_shares_->account_of(address) : nullptr;
  auto channel =
      std::make_shared<ClientChannel>(loop(), parts_.counters, std::move(time_share), peer, std::move(address),
                                      [on_join = std::move(on_join)](const auto& joiner, proto::Request request) {
                                        on_join({joiner, std::get<proto::Join>(std::move(request.body)), request.id});
                                      });
  const int seconds = parts_.config.handshake_seconds;
  tasks_.at(loop().now() + std::chrono::seconds(seconds), [waiting = std::weak_ptr(channel), seconds] {
    if (const auto late = waiting.lock(); late && late->awaiting_join()) {
      late->dismiss({proto::ErrorCode::bad_message, fmt::format("No join came within {} seconds.", seconds)});
    }
  });
  return channel;
}

void Shard::join(const std::string& name, const Applicant& applicant) {
  if (!parts_.authenticator.may_join(applicant, loop().now())) return;
  const auto enter = [this, name, applicant](const std::variant<Room*, proto::Error>& found) {
    const auto* error = std::get_if<proto::Error>(&found);
    if (error && error->code == proto::ErrorCode::no_such_room && applicant.join.create) return create(name, applicant);
    if (error) return applicant.turn_away(*error);
    if (applicant.join.create) return applicant.turn_away(room_exists(name));
    std::get<Room*>(found)->request_entry(applicant);
  };
  visit(name, enter, applicant.channel->address());
}

void Shard::visit(const std::string& name, Visitor visitor, const std::string& address) {
  if (shutting_down_) return visitor(core::refusals::shutting_down());
  const auto [slot, was_asleep] = reserve(name);
  if (slot.room) return visitor(slot.room.get());
  slot.waiting.push_back(std::move(visitor));
  if (was_asleep) wake(name, address);
}

void Shard::visit_if_awake(const std::string& name, const std::function<void(Room&)>& act) {
  if (!slots_.contains(name)) return;
  visit(name, [act](const std::variant<Room*, proto::Error>& found) {
    if (const auto* room = std::get_if<Room*>(&found)) act(**room);
  });
}

std::pair<Shard::RoomSlot&, bool> Shard::reserve(const std::string& name) {
  const auto [slot, added] = slots_.try_emplace(name, parts_.census, name);
  return {slot->second, added};
}

void Shard::wake(const std::string& name, const std::string& address) {
  if (!parts_.cluster) return load(name, address, drops_);
  const auto job = [parts = parts_, name, now = loop().wall_time()](store::Database& database) {
    if (!holds(database, parts, name)) return false;
    if (name == main_room) ensure_main_room(database, parts.config, now);
    return true;
  };
  tasks_.save(job, [this, name, address, drops = drops_](std::optional<bool> held) {
    if (held == true) return load(name, address, drops);
    release(name, held ? room_is_moving() : core::refusals::storage_failed());
  });
}

void Shard::load(const std::string& name, const std::string& address, std::uint64_t drops) {
  const auto job = [&store = parts_.store, &memory = parts_.memory, name, address] {
    return load_room(store, memory, name, address);
  };
  const auto done = [this, name, drops](std::variant<LoadedRoom, proto::Error> outcome) {
    if (drops != drops_) return release(name, room_is_moving());
    auto* loaded = std::get_if<LoadedRoom>(&outcome);
    if (!loaded) return release(name, std::get<proto::Error>(outcome));
    // Time that the server was down is no absence of the owner's.
    const bool was_cut_off = parts_.cluster && loaded->record.owner_was_present;
    loaded->record.owner_seen_at =
        std::max(loaded->record.owner_seen_at, was_cut_off ? loop().wall_time() : started_at_);
    release(name,
            core::failure_of("Waking a room", [&] { open(std::move(loaded->record), std::move(loaded->contest)); }));
  };
  tasks_.work(parts_.workers.reads, {address}, job, done, done);
}

Room& Shard::open(store::RoomRecord record, std::unique_ptr<core::Contest> contest) {
  const std::string name = record.name;
  auto& room = slots_.at(name).room;
  Room::Exits exits{
      [this, name] { slots_.erase(name); },
      [this, name, key = record.key] { tasks_.at(loop().now(), [this, name, key] { erase_for_host(name, key); }); }};
  room = std::make_unique<Room>(loop(), parts_, std::move(record), std::move(contest), std::move(exits));
  return *room;
}

void Shard::release(const std::string& name, const std::optional<proto::Error>& failure) {
  std::vector<Visitor> waiting = std::exchange(slots_.at(name).waiting, {});
  if (!slots_.at(name).room) slots_.erase(name);
  for (Visitor& visitor : waiting) {
    // An earlier visitor may have begun to create the room.
    if (failure && !slots_.contains(name)) {
      visitor(*failure);
    } else {
      visit(name, std::move(visitor));
    }
  }
}

void Shard::create(const std::string& name, const Applicant& creator) {
  if (const auto refusal =
          core::settings_refusal(creator.join.create->settings, parts_.config.max_tiles, loop().wall_time()))
    return creator.turn_away(*refusal);
  reserve(name);
  const auto job = [proofs = creator.proofs(), now = loop().wall_time()](store::Database& database) {
    return look_up(database, 0, proofs, now);
  };
  tasks_.save(job, [this, name, creator](const std::optional<Identity>& identity) {
    if (!identity) return abandon_creation(name, creator, core::refusals::storage_failed());
    const Authenticator& door = parts_.authenticator;
    const core::Instant now = loop().now();
    if (!door.may_be_here(creator, *identity, now) || !door.may_create(creator, now))
      return release(name, std::nullopt);
    const auto refusal = identity->needs_person ? door.new_person_refusal(creator, now) : std::nullopt;
    refusal ? abandon_creation(name, creator, *refusal) : lock_and_save(name, creator);
  });
}

void Shard::lock_and_save(const std::string& name, const Applicant& creator) {
  store::RoomRecord record{
      .name = name, .owner = first_player, .owner_seen_at = loop().wall_time(), .address = creator.channel->address()};
  record.options = proto::changed(record.options, creator.join.create->options);
  if (creator.join.password.empty()) return save_new_room(std::move(record), creator);
  const auto done = [this, record, creator](std::string hash) mutable {
    record.password_hash = std::move(hash);
    save_new_room(std::move(record), creator);
  };
  tasks_.work(
      parts_.workers.passwords, creator.channel->requester(),
      [password = creator.join.password] { return hash_password(password); }, done,
      [this, name, creator](const proto::Error& error) { abandon_creation(name, creator, error); });
}

void Shard::abandon_creation(const std::string& name, const Applicant& creator, const proto::Error& why) {
  creator.turn_away(why);
  release(name, std::nullopt);
}

void Shard::save_new_room(store::RoomRecord record, const Applicant& creator) {
  const auto fail = [this, name = record.name, creator](const proto::Error& error) {
    abandon_creation(name, creator, error);
  };
  const core::GameRecord game =
      core::make_game(creator.join.create->settings, 1, first_player, record.address, loop().wall_time());
  auto memory = parts_.memory.take(record.address, core::least_board_memory(game.rules.size), nullptr);
  if (!memory) return fail(core::refusals::out_of_memory());

  Proofs proofs = creator.proofs();
  proofs.creates_room = true;

  using NewRoom = std::pair<store::RoomKey, Enrolment>;
  using Saved = std::variant<NewRoom, proto::Error>;
  const auto job = [record, game, parts = parts_, proofs,
                    now = loop().wall_time()](store::Database& database) -> Saved {
    if (!holds(database, parts, record.name) || store::find_room(database, record.name) != 0)
      return room_exists(record.name);
    // Another join may have used it meanwhile.
    if (const Identity identity = look_up(database, 0, proofs, now);
        !proofs.link_code.empty() && (identity.linked == store::no_person || identity.too_many_devices))
      return core::refusals::wrong_link_code();
    const RoomPlace place = find_room_place(database, parts, record.address, now);
    if (place.refusal) return *place.refusal;
    if (auto refusal = make_space(database, parts.config, game)) return std::move(*refusal);
    if (place.giving_way) {
      delete_and_log(database, place.giving_way->name, "it was hardly played in, and gave way at --max-rooms");
    }
    const store::RoomKey key = store::insert_room(database, record, now);
    store::insert_game(database, key, game, now);
    return NewRoom{key, enrol(database, key, proofs, now)};
  };
  tasks_.save(job, [this, record = std::move(record), game, creator, fail, drops = drops_,
                    memory = std::move(memory)](std::optional<Saved> saved) mutable {
    if (!saved) return fail(core::refusals::storage_failed());
    if (const auto* refusal = std::get_if<proto::Error>(&*saved)) return fail(*refusal);
    if (shutting_down_) return fail(core::refusals::shutting_down());
    if (drops != drops_) return fail(room_is_moving());
    spdlog::info("Room {} was created", record.name);
    ++parts_.counters.games_started;
    const NewRoom& made = std::get<NewRoom>(*saved);
    record.key = made.first;
    const auto failure = core::failure_of("Opening a new room", [&] {
      open(record, core::make_contest(game, std::move(memory), nullptr)).admit(creator, made.second);
    });
    if (failure) return fail(*failure);
    release(record.name, std::nullopt);
  });
}

void Shard::for_each_room(const std::function<void(Room&)>& act) {
  for (auto& [name, slot] : slots_) {
    if (slot.room) act(*slot.room);
  }
}

// By now the name may be another room's.
void Shard::erase_for_host(const std::string& name, store::RoomKey key) {
  const auto slot = slots_.find(name);
  if (slot == slots_.end() || !slot->second.room || slot->second.room->key() != key) return;
  slot->second.room->dismiss_all({proto::ErrorCode::room_closed, "The host deleted this room."});
  erase(name, "its host asked for that", [](const auto& /*refusal*/) {});
}

void Shard::close(const std::string& name, const Room::Done& done) {
  static constexpr const char* closed = "an admin command closed it";
  // A room that is asleep is not woken, so that even one that cannot be loaded can be closed.
  if (!slots_.contains(name)) return erase(name, closed, done, store::Store::Kind::frees_space);
  visit(name, [this, name, done](const std::variant<Room*, proto::Error>& found) {
    if (const auto* error = std::get_if<proto::Error>(&found)) return done(*error);
    std::get<Room*>(found)->dismiss_all({proto::ErrorCode::room_closed, "The server's operator closed this room."});
    erase(name, closed, done, store::Store::Kind::frees_space);
  });
}

void Shard::retire(const std::string& name) {
  if (name == main_room || slots_.contains(name)) return;
  erase(name, "nobody visited it for --keep-rooms-days", [](const auto& /*refusal*/) {});
}

void Shard::erase(const std::string& name, const char* reason, const Room::Done& done, store::Store::Kind kind) {
  reserve(name).first.room = nullptr;
  using Outcome = std::optional<proto::Error>;
  const auto job = [name, reason, parts = parts_, now = loop().wall_time()](store::Database& database) -> Outcome {
    if (!holds(database, parts, name)) return core::refusals::busy();
    const bool found = delete_and_log(database, name, reason);
    for (int piece = 0; piece < pieces_erased_with_a_room && store::erase_expired_games(database); ++piece) {
    }
    if (name == main_room) ensure_main_room(database, parts.config, now);
    return found ? Outcome() : no_such_room(name);
  };
  const auto finish = [this, name, done](const std::optional<Outcome>& outcome) {
    release(name, std::nullopt);
    done(outcome.value_or(core::refusals::storage_failed()));
  };
  tasks_.save(job, finish, kind);
}

void Shard::drop_rooms() {
  ++drops_;
  for_each_room([](Room& room) { core::failure_of("Dropping a room", [&] { room.dismiss_all(room_is_moving()); }); });
  std::erase_if(slots_, [](const auto& slot) { return slot.second.room != nullptr; });
}

void Shard::shut_down() {
  shutting_down_ = true;
  for_each_room([](Room& room) { room.dismiss_all(core::refusals::shutting_down()); });
}

void Shards::for_each_player(const std::vector<store::PlayerPlace>& places, PlayerNews news) const {
  const auto act = news == PlayerNews::changed ? &Room::review : &Room::forget;
  for (const store::PlayerPlace& place : places) {
    Shard& shard = of(place.room);
    shard.loop().post([&shard, place, act] {
      shard.visit_if_awake(place.room, [place, act](Room& room) {
        if (room.key() == place.key) (room.*act)(place.player);
      });
    });
  }
}

}  // namespace isosweep::server
