#include "server/rooms/shard.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "core/match/new_game.hpp"
#include "core/modes/contests.hpp"
#include "server/admission/secrets.hpp"
#include "server/runtime/shared_quota.hpp"
#include "server/store/player_records.hpp"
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
RoomPlace find_room_place(store::Database& database, const Config& config, const Census& census,
                          const std::string& address, game::TimePoint now) {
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
  const auto in_use = [awake = census.rooms()](const std::string& name) {
    return name == main_room || awake.contains(name);
  };
  // A room that has just been created is not yet in the census.
  auto unplayed = store::room_to_give_way(database, address, now - empty_room_linger / 2, in_use);
  const bool is_full = rooms >= config.max_rooms;
  if (unplayed && (is_full || unplayed->address != address)) return {.giving_way = std::move(unplayed)};
  if (!is_full) return {.refusal = has_enough};
  return {.refusal = proto::Error{proto::ErrorCode::server_full,
                                  fmt::format("This server holds at most {} rooms.", config.max_rooms), std::nullopt,
                                  proto::Reason::too_many_rooms}};
}

bool delete_and_log(store::Database& database, const std::string& name, const char* reason) {
  if (!store::delete_room(database, name)) return false;
  database.after_commit([name, reason] { spdlog::info("Room {} was deleted: {}", name, reason); });
  return true;
}

}  // namespace

std::shared_ptr<ClientChannel> Shard::connect(Peer& peer, const std::string& room, std::string address) {
  auto time_share = parts_.config.rate_limits ? time_shares_->account_of(address) : nullptr;
  auto channel = std::make_shared<ClientChannel>(
      loop(), parts_.counters, std::move(time_share), peer, std::move(address),
      [this, room](const auto& joiner, proto::Request request) {
        join(room, {joiner, std::get<proto::Join>(std::move(request.body)), request.id});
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
    if (applicant.join.create) {
      return applicant.turn_away(
          {proto::ErrorCode::room_exists, fmt::format("There is already a room named {}.", name)});
    }
    std::get<Room*>(found)->request_entry(applicant);
  };
  visit(name, enter, applicant.channel->address());
}

void Shard::visit(const std::string& name, Visitor visitor, const std::string& address) {
  if (shutting_down_) return visitor(core::refusals::shutting_down());
  const auto [slot, was_asleep] = slots_.try_emplace(name);
  if (slot->second.room) return visitor(slot->second.room.get());
  slot->second.waiting.push_back(std::move(visitor));
  if (was_asleep) wake(name, address);
}

void Shard::wake(const std::string& name, const std::string& address) {
  const auto job = [&store = parts_.store, &memory = parts_.memory, name, address] {
    return load_room(store, memory, name, address);
  };
  const auto done = [this, name](std::variant<LoadedRoom, proto::Error> outcome) {
    auto* loaded = std::get_if<LoadedRoom>(&outcome);
    if (!loaded) return release(name, std::get<proto::Error>(outcome));
    // Time that the server was down is no absence of the owner's.
    loaded->record.owner_seen_at = std::max(loaded->record.owner_seen_at, started_at_);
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
  const auto& [settings, options] = *creator.join.create;
  if (const auto refusal = core::settings_refusal(settings, parts_.config.max_tiles))
    return creator.turn_away(*refusal);
  if (!parts_.authenticator.may_create(creator, loop().now())) return;
  store::RoomRecord record{
      .name = name, .owner = first_player, .owner_seen_at = loop().wall_time(), .address = creator.channel->address()};
  record.options = proto::changed(record.options, options);

  slots_.try_emplace(name);
  if (creator.join.password.empty()) return claim_and_save(std::move(record), creator);
  const auto done = [this, record, creator](std::string hash) mutable {
    record.password_hash = std::move(hash);
    claim_and_save(std::move(record), creator);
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

void Shard::claim_and_save(store::RoomRecord record, const Applicant& creator) {
  if (!claim_name_) return save_new_room(std::move(record), creator);
  tasks_.await<std::optional<proto::Error>>([&](auto deliver) { claim_name_(record.name, std::move(deliver)); },
                                            [this, record, creator](const auto& refusal) {
                                              if (!refusal) return save_new_room(record, creator);
                                              abandon_creation(record.name, creator, *refusal);
                                            });
}

void Shard::save_new_room(store::RoomRecord record, Applicant creator) {
  const auto fail = [this, name = record.name, creator](const proto::Error& error) {
    abandon_creation(name, creator, error);
  };
  const core::GameRecord game =
      core::make_game(creator.join.create->settings, 1, first_player, record.address, loop().wall_time());
  auto memory = parts_.memory.take(record.address, core::least_board_memory(game.rules.size), nullptr);
  if (!memory) return fail(core::refusals::out_of_memory());

  creator.join.token = make_token();
  using Saved = std::variant<store::RoomKey, proto::Error>;
  const auto job = [record, game, &config = parts_.config, &census = parts_.census,
                    token_hash = quick_hash(creator.join.token),
                    player = store::PlayerRecord{nobody, creator.join.name, creator.channel->address()},
                    now = loop().wall_time()](store::Database& database) -> Saved {
    const RoomPlace place = find_room_place(database, config, census, player.address, now);
    if (place.refusal) return *place.refusal;
    if (auto refusal = make_space(database, config, game)) return std::move(*refusal);
    if (place.giving_way) {
      delete_and_log(database, place.giving_way->name, "it was hardly played in, and gave way at --max-rooms");
    }
    const store::RoomKey key = store::insert_room(database, record, now);
    store::insert_game(database, key, game, now);
    store::insert_player(database, key, player, token_hash, now);
    return key;
  };
  tasks_.save(job, [this, record = std::move(record), game, creator = std::move(creator), fail,
                    memory = std::move(memory)](std::optional<Saved> saved) mutable {
    if (!saved) return fail(core::refusals::storage_failed());
    if (const auto* refusal = std::get_if<proto::Error>(&*saved)) return fail(*refusal);
    if (shutting_down_) return fail(core::refusals::shutting_down());
    spdlog::info("Room {} was created", record.name);
    ++parts_.counters.games_started;
    record.key = std::get<store::RoomKey>(*saved);
    const auto failure = core::failure_of("Opening a new room", [&] {
      open(record, core::make_contest(game, std::move(memory), nullptr))
          .admit(creator, {first_player, creator.channel->origin_address(), creator.channel->origin_address()}, {});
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
  if (!slots_.contains(name)) return erase(name, closed, done, store::Store::Space::reserve);
  visit(name, [this, name, done](const std::variant<Room*, proto::Error>& found) {
    if (const auto* error = std::get_if<proto::Error>(&found)) return done(*error);
    std::get<Room*>(found)->dismiss_all({proto::ErrorCode::room_closed, "The server's operator closed this room."});
    erase(name, closed, done, store::Store::Space::reserve);
  });
}

void Shard::retire(const std::string& name) {
  if (name == main_room || slots_.contains(name)) return;
  erase(name, "nobody visited it for --keep-rooms-days", [](const auto& /*refusal*/) {});
}

void Shard::erase(const std::string& name, const char* reason, const Room::Done& done, store::Store::Space space) {
  slots_[name].room = nullptr;
  const auto job = [name, reason, &config = parts_.config, now = loop().wall_time()](store::Database& database) {
    const bool found = delete_and_log(database, name, reason);
    for (int piece = 0; piece < pieces_erased_with_a_room && store::erase_expired_games(database); ++piece) {
    }
    if (name == main_room) ensure_main_room(database, config, now);
    return found;
  };
  const auto finish = [this, name, done](std::optional<bool> found) {
    release(name, std::nullopt);
    if (!found) return done(core::refusals::storage_failed());
    if (!*found) return done(no_such_room(name));
    done(std::nullopt);
  };
  tasks_.save(job, finish, space);
}

void Shard::shut_down() {
  shutting_down_ = true;
  for_each_room([](Room& room) { room.dismiss_all(core::refusals::shutting_down()); });
}

}  // namespace isosweep::server
