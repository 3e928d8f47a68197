#pragma once

#include <deque>
#include <map>

#include "common/game/log.hpp"
#include "server/replication/pending_request.hpp"

namespace isosweep::server {

struct QueuedMove {
  PendingRequest request{};
  proto::PlayerInfo player{};
  std::optional<GameId> game{};  // the game that it was meant for
  game::Command command{};
  std::optional<proto::Seq> seq{};
  std::optional<proto::HintGiven> hint{};  // shown to the player once their asking is saved
  bool by_newcomer = false;                // who has made no move in this room yet
};

// An earlier game that is wanted again.
struct Comeback {
  enum class Kind : std::uint8_t { resume, resume_or_rewind, retry };
  Kind kind = Kind::resume;
  GameId game = 0;
};

struct QueuedGame {
  PendingRequest request{};
  PlayerId player = nobody;      // `nobody` is the server itself
  std::optional<GameId> game{};  // the game that it was meant to replace
  std::variant<proto::Settings, Comeback> wanted{};
  std::string address{};
};

// A request about a race as a whole.
struct QueuedOrder {
  enum class Kind : std::uint8_t { choose_team, start, end };

  PendingRequest request{};
  proto::PlayerInfo player{};
  std::optional<GameId> game{};  // the game that it was meant for
  Kind kind = Kind::choose_team;
  int team = 0;
};

// The highest `seq` of each player among some moves.
class HighestSeqs {
 public:
  void raise(PlayerId player, proto::Seq seq) {
    if (seq > of(player)) seqs_[player] = seq;
  }
  void add(const QueuedMove& move) { raise(move.player.id, move.seq.value_or(0)); }
  void forget(PlayerId player) { seqs_.erase(player); }

  [[nodiscard]] proto::Seq of(PlayerId player) const {
    const auto found = seqs_.find(player);
    return found == seqs_.end() ? 0 : found->second;
  }
  [[nodiscard]] bool covers(const QueuedMove& move) const { return move.seq && *move.seq <= of(move.player.id); }
  [[nodiscard]] const std::map<PlayerId, proto::Seq>& all() const { return seqs_; }

 private:
  std::map<PlayerId, proto::Seq> seqs_;
};

// Moves, requests for new games and a race's orders, in the order they came.
class MoveQueue {
 public:
  using Queued = std::variant<QueuedMove, QueuedGame, QueuedOrder>;

  void push(Queued entry) { entries_.push_back(std::move(entry)); }
  [[nodiscard]] bool empty() const { return entries_.empty(); }

  // Null unless the first entry is of this kind.
  template <typename Kind>
  [[nodiscard]] const Kind* front() const {
    return empty() ? nullptr : std::get_if<Kind>(&entries_.front());
  }

  template <typename Kind>
  Kind pop() {
    Kind first = std::get<Kind>(std::move(entries_.front()));
    entries_.pop_front();
    return first;
  }

  void refuse_front(const proto::Error& error) {
    const Queued first = std::move(entries_.front());
    entries_.pop_front();
    std::visit([&](const auto& entry) { entry.request.refuse(error); }, first);
  }

  [[nodiscard]] HighestSeqs seqs() const {
    HighestSeqs highest;
    for (const Queued& entry : entries_) {
      if (const auto* move = std::get_if<QueuedMove>(&entry)) highest.add(*move);
    }
    return highest;
  }

 private:
  std::deque<Queued> entries_;
};

}  // namespace isosweep::server
