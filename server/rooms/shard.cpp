#include "server/rooms/shard.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "server/admission/secrets.hpp"
#include "server/store/player_records.hpp"

namespace isosweep::server {
namespace {

// Players are numbered from 1 in each room.
constexpr PlayerId first_player = 1;

std::optional<proto::Error> room_count_refusal(store::Database& database, const Config& config,
                                               const std::string& address) {
  constexpr auto code = proto::ErrorCode::server_full;
  if (store::count_rooms(database) >= config.max_rooms) {
    return proto::Error{code, fmt::format("This server holds at most {} rooms.", config.max_rooms)};
  }
  if (config.rate_limits && store::count_rooms_owned_from(database, address) >= max_rooms_per_address) {
    return proto::Error{
        code, fmt::format("Your address already has {} rooms here. Play in one of those.", max_rooms_per_address)};
  }
  return std::nullopt;
}

}  // namespace

std::shared_ptr<ClientChannel> Shard::connect(Peer& peer, const std::string& room, std::string address) {
  auto channel = std::make_shared<ClientChannel>(
      loop(), parts_.counters, parts_.config.rate_limits, peer, std::move(address),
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
  visit(name, [this, name, applicant](const std::variant<Room*, proto::Error>& found) {
    const auto* error = std::get_if<proto::Error>(&found);
    if (error && error->code == proto::ErrorCode::no_such_room && applicant.join.create) return create(name, applicant);
    if (error) return applicant.turn_away(*error);
    if (applicant.join.create) {
      return applicant.turn_away(
          {proto::ErrorCode::room_exists, fmt::format("There is already a room named {}.", name)});
    }
    std::get<Room*>(found)->request_entry(applicant);
  });
}

void Shard::visit(const std::string& name, Visitor visitor) {
  if (shutting_down_) return visitor(refusals::shutting_down());
  const auto [slot, was_asleep] = slots_.try_emplace(name);
  if (slot->second.room) return visitor(slot->second.room.get());
  slot->second.waiting.push_back(std::move(visitor));
  if (was_asleep) wake(name);
}

void Shard::wake(const std::string& name) {
  loader_.load(tasks_, name, [this, name](std::variant<LoadedRoom, proto::Error> outcome) {
    auto* loaded = std::get_if<LoadedRoom>(&outcome);
    if (!loaded) return release(name, std::get<proto::Error>(outcome));
    release(name, failure_of("Waking a room", [&] { open(std::move(loaded->record), std::move(loaded->game)); }));
  });
}

Room& Shard::open(store::RoomRecord record, std::unique_ptr<LiveGame> game) {
  const std::string name = record.name;
  auto& room = slots_.at(name).room;
  room =
      std::make_unique<Room>(loop(), parts_, std::move(record), std::move(game), [this, name] { slots_.erase(name); });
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
  if (const auto refusal = parts_.boards.refusal(settings)) return creator.turn_away(*refusal);
  if (!parts_.authenticator.may_create(creator, loop().now())) return;
  store::RoomRecord record{.name = name, .owner = first_player, .owner_seen_at = loop().wall_time()};
  record.listed = options.listed.value_or(record.listed);
  record.hints = options.hints.value_or(record.hints);
  record.freeze_seconds = options.freeze_seconds.value_or(record.freeze_seconds);

  slots_.try_emplace(name);
  if (creator.join.password.empty()) return claim_and_save(std::move(record), creator);
  const auto done = [this, record, creator](std::string hash) mutable {
    record.password_hash = std::move(hash);
    claim_and_save(std::move(record), creator);
  };
  parts_.authenticator.hash_new_password(tasks_, creator.join.password, done,
                                         [this, name, creator](const proto::Error& error) {
                                           creator.turn_away(error);
                                           release(name, std::nullopt);
                                         });
}

void Shard::claim_and_save(store::RoomRecord record, const Applicant& creator) {
  if (!claim_name_) return save_new_room(std::move(record), creator);
  claim_name_(record.name, tasks_.awaiting<std::optional<proto::Error>>([this, record, creator](const auto& refusal) {
    if (!refusal) return save_new_room(record, creator);
    creator.turn_away(*refusal);
    release(record.name, std::nullopt);
  }));
}

void Shard::save_new_room(store::RoomRecord record, Applicant creator) {
  const auto fail = [this, name = record.name, creator](const proto::Error& error) {
    creator.turn_away(error);
    release(name, std::nullopt);
  };
  const store::GameRecord game = make_game(creator.join.create->settings, 1, first_player);
  auto memory = parts_.boards.reserve_memory(game.rules.size);
  if (!memory) return fail(refusals::out_of_memory());

  creator.join.token = make_token();
  using Saved = std::variant<store::RoomKey, proto::Error>;
  const auto job = [record, game, &config = parts_.config, token_hash = quick_hash(creator.join.token),
                    player = store::PlayerRecord{nobody, creator.join.name, creator.channel->address()},
                    now = loop().wall_time()](store::Database& database) -> Saved {
    if (auto refusal = room_count_refusal(database, config, player.address)) return std::move(*refusal);
    const store::RoomKey key = store::insert_room(database, record, now);
    store::insert_game(database, key, game, now);
    store::insert_player(database, key, player, token_hash, now);
    return key;
  };
  tasks_.save(job, [this, record = std::move(record), game, creator = std::move(creator), fail,
                    memory = std::move(*memory)](std::optional<Saved> saved) mutable {
    if (!saved) return fail(refusals::storage_failed());
    if (const auto* refusal = std::get_if<proto::Error>(&*saved)) return fail(*refusal);
    if (shutting_down_) return fail(refusals::shutting_down());
    spdlog::info("Room {} was created", record.name);
    ++parts_.counters.games_started;
    record.key = std::get<store::RoomKey>(*saved);
    const auto failure = failure_of("Opening a new room", [&] {
      open(record, std::make_unique<LiveGame>(record.key, game, std::move(memory))).admit(creator, first_player, {});
    });
    if (failure) return fail(*failure);
    release(record.name, std::nullopt);
  });
}

void Shard::announce(const std::string& text) {
  for (auto& [name, slot] : slots_) {
    if (slot.room) slot.room->announce(text);
  }
}

void Shard::close(const std::string& name, const Room::Done& done) {
  // A room that is asleep is not woken, so that even one that cannot be loaded can be closed.
  if (!slots_.contains(name)) return erase(name, done);
  visit(name, [this, name, done](const std::variant<Room*, proto::Error>& found) {
    if (const auto* error = std::get_if<proto::Error>(&found)) return done(*error);
    std::get<Room*>(found)->dismiss_all({proto::ErrorCode::room_closed, "The server's operator closed this room."});
    erase(name, done);
  });
}

void Shard::retire(const std::string& name) {
  if (name != main_room && !slots_.contains(name)) erase(name, [](const auto& /*refusal*/) {});
}

void Shard::erase(const std::string& name, const Room::Done& done) {
  slots_[name].room = nullptr;
  const auto job = [name, now = loop().wall_time()](store::Database& database) {
    const bool found = store::delete_room(database, name);
    ensure_main_room(database, now);
    return found;
  };
  tasks_.save(job, [this, name, done](std::optional<bool> found) {
    release(name, std::nullopt);
    if (!found) return done(refusals::storage_failed());
    if (!*found) return done(no_such_room(name));
    spdlog::info("Room {} was deleted", name);
    done(std::nullopt);
  });
}

void Shard::shut_down() {
  shutting_down_ = true;
  for (auto& [name, slot] : slots_) {
    if (slot.room) slot.room->dismiss_all(refusals::shutting_down());
  }
}

}  // namespace isosweep::server
