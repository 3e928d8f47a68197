#include "server/directory/directory.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "proto/codec.hpp"
#include "server/admission/secrets.hpp"
#include "server/runtime/config.hpp"

namespace isosweep::directory {
namespace {

using namespace std::chrono_literals;

constexpr auto sync_interval = 1s;
constexpr auto time_to_settle = 2500ms;
constexpr auto time_to_save = 60s;
constexpr std::size_t max_questions = 4096;

bool holds(const RoomMap& map, const ServerId& server, const std::string& room) {
  const auto found = map.holders.find(room);
  return found != map.holders.end() && found->second == server;
}

}  // namespace

Directory::Directory(RedisUrl redis, Endpoint own_address, std::filesystem::path data,
                     std::function<Holdings()> read_holdings)
    : redis_(std::move(redis)),
      own_address_(std::move(own_address)),
      data_(std::move(data)),
      read_holdings_(std::move(read_holdings)),
      identity_(load_identity(data_)),
      saved_(load_room_map(data_)),
      map_(saved_) {
  if (!has_redis()) throw std::runtime_error("This build of the server has no --directory; use the one for Linux.");
  spdlog::info("This is server {} in the room directory at {}; its peers reach it at {}", identity_.id,
               redis_.server.text(), own_address_.text());
  thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

void Directory::locate(const std::string& room, std::function<void(Whereabouts)> done) {
  if (const auto known = known_whereabouts(room)) return done(*known);
  ask({room, false, [this, room, done = std::move(done)](const std::optional<ServerId>& /*holder*/) {
         // This server's own `main` may not be the real one.
         done(known_whereabouts(room).value_or(room == server::main_room ? Whereabouts(NoServer{}) : ThisServer{}));
       }});
}

void Directory::claim(const std::string& room, std::function<void(std::optional<proto::Error>)> done) {
  ask({room, true, [this, room, done = std::move(done)](const std::optional<ServerId>& holder) {
         if (holder == identity_.id) return done(std::nullopt);
         if (holder)
           return done(proto::Error{proto::ErrorCode::room_exists, "There is already a room named " + room + "."});
         done(proto::Error{
             proto::ErrorCode::busy,
             "New rooms cannot be made just now, because the room directory is down. Existing rooms still work."});
       }});
}

proto::RoomList Directory::merged(proto::RoomList own, std::size_t max_rooms) const {
  const std::scoped_lock lock(mutex_);
  const auto is_elsewhere = [this](const std::string& room) {
    return map_.holders.contains(room) && !holds(map_, identity_.id, room);
  };
  std::erase_if(own.rooms, [&](const proto::RoomSummary& room) { return is_elsewhere(room.name); });
  std::copy_if(other_rooms_.begin(), other_rooms_.end(), std::back_inserter(own.rooms),
               [&](const proto::RoomSummary& room) { return is_elsewhere(room.name); });
  std::stable_sort(own.rooms.begin(), own.rooms.end(),
                   [](const auto& a, const auto& b) { return a.players > b.players; });
  own.rooms.resize(std::min(own.rooms.size(), max_rooms));
  return own;
}

bool Directory::is_own_key(std::string_view key) const { return server::same_secret(key, identity_.key); }

bool Directory::reachable() const {
  const std::scoped_lock lock(mutex_);
  return reachable_;
}

void Directory::ask(Question question) {
  std::unique_lock lock(mutex_);
  if (reachable_ && questions_.size() < max_questions) {
    questions_.push_back(std::move(question));
    return changed_.notify_one();
  }
  lock.unlock();
  question.answer(std::nullopt);
}

std::optional<Whereabouts> Directory::known_whereabouts(const std::string& room) const {
  const std::scoped_lock lock(mutex_);
  const auto holder = map_.holders.find(room);
  if (holder == map_.holders.end()) return std::nullopt;
  if (holder->second == identity_.id) return ThisServer{};
  const auto peer = map_.servers.find(holder->second);
  if (peer == map_.servers.end()) return NoServer{};
  return peer->second;
}

void Directory::run(const std::stop_token& stop) {
  const auto due = [this] { return questions_.empty() ? next_sync_ : std::min(next_sync_, settled_at_); };
  for (std::unique_lock lock(mutex_); !stop.stop_requested();) {
    if (const auto until = due(); Clock::now() < until) {
      changed_.wait_until(lock, stop, until, [&] { return due() < until; });
      continue;
    }
    lock.unlock();
    try {
      Clock::now() >= next_sync_ ? synchronise() : answer_next();
    } catch (const std::exception& error) {
      lose_redis(error);
    }
    lock.lock();
  }
}

void Directory::synchronise() {
  next_sync_ = Clock::now() + sync_interval;
  std::optional<SharedState> state;
  if (registry_) state = registry_->announce(epoch_, announcement());
  if (!state) {
    if (!registry_) registry_.emplace(redis_);
    epoch_ = registry_->restore(map_);
    settled_at_ = Clock::now() + time_to_settle;
    state = registry_->announce(epoch_, announcement());
  }
  if (state) adopt(std::move(*state));
  // So that `main` has a holder before the questions that have waited are answered.
  if (settled_at_ > Clock::now()) next_sync_ = std::min(next_sync_, settled_at_);
}

Announcement Directory::announcement() {
  const Holdings own = read_holdings_();
  const auto now = Clock::now();
  std::erase_if(being_saved_, [&](const auto& claim) { return own.names.contains(claim.first) || claim.second < now; });
  Announcement said{identity_.id, {own_address_, identity_.key}, proto::encode(own.listed)};
  for (const std::string& room : own.names) {
    if (room != server::main_room || own.main_played || now >= settled_at_) said.claims.push_back(room);
    const bool elsewhere = map_.holders.contains(room) && !holds(map_, identity_.id, room);
    if (elsewhere && (room != server::main_room || own.main_played) && shadowed_.insert(room).second) {
      spdlog::warn("Server {} holds the name {}, so this server's room of that name is kept but cannot be entered",
                   map_.holders.at(room), room);
    }
  }
  for (const auto& [room, holder] : map_.holders) {
    if (holder == identity_.id && !own.names.contains(room) && !being_saved_.contains(room))
      said.releases.push_back(room);
  }
  return said;
}

void Directory::adopt(SharedState state) {
  std::vector<proto::RoomSummary> others;
  for (const auto& [id, text] : state.listings) {
    const auto decoded = proto::decode_room_list(text);
    const auto* list = std::get_if<proto::RoomList>(&decoded);
    if (id == identity_.id || list == nullptr) continue;
    for (const proto::RoomSummary& room : list->rooms) {
      if (holds(state.map, id, room.name)) others.push_back(room);
    }
  }
  {
    const std::scoped_lock lock(mutex_);
    if (!std::exchange(reachable_, true)) spdlog::info("The room directory is back");
    map_ = std::move(state.map);
    other_rooms_ = std::move(others);
  }
  if (map_ == saved_) return;
  saved_ = map_;
  try {
    save_room_map(data_, saved_);
  } catch (const std::system_error& error) {
    spdlog::warn("Cannot save this server's copy of the room directory: {}", error.code().message());
  }
}

void Directory::answer_next() {
  std::unique_lock lock(mutex_);
  const Question question = questions_.front();
  lock.unlock();
  const auto holder = registry_->holder(epoch_, question.room, question.claims ? identity_.id : ServerId());
  // Redis has been emptied, so the question waits until it is full again.
  if (!holder) return synchronise();
  if (question.claims && holder == identity_.id) being_saved_[question.room] = Clock::now() + time_to_save;
  // A server that has only just started is not in the copy yet.
  if (!holder->empty() && !map_.servers.contains(*holder)) synchronise();

  lock.lock();
  if (!holder->empty()) map_.holders[question.room] = *holder;
  questions_.pop_front();
  lock.unlock();
  question.answer(holder);
}

void Directory::lose_redis(const std::exception& cause) {
  registry_.reset();
  settled_at_ = Clock::time_point::max();
  std::unique_lock lock(mutex_);
  if (std::exchange(reachable_, false)) {
    spdlog::error("Cannot use the room directory at {}, so new rooms are refused: {}", redis_.server.text(),
                  cause.what());
  }
  const std::deque<Question> unanswered = std::exchange(questions_, {});
  lock.unlock();
  for (const Question& question : unanswered) question.answer(std::nullopt);
}

}  // namespace isosweep::directory
