#pragma once

#include <algorithm>
#include <deque>

#include "core/contest/requests.hpp"
#include "core/journal/records.hpp"

namespace isosweep::core {

// An earlier game that is wanted again.
struct EarlierGame {
  enum class Use : std::uint8_t { resume, resume_or_rewind, retry };
  Use use = Use::resume;
  GameId game = 0;
};

struct QueuedGame {
  PendingRequest request{};
  PlayerId player = nobody;      // `nobody` is the server itself
  std::optional<GameId> game{};  // the game that it was meant to replace
  std::variant<proto::Settings, EarlierGame> wanted{};
  std::string address{};
};

// Moves, requests for new games and orders, in the order they came.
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
    request_of(first).refuse(error);
  }

  // Refuses every first reveal and start that waits for the present game's layout.
  void refuse_waiting_for_layout(const proto::Error& error) {
    const auto is_next_game = [](const Queued& entry) { return std::holds_alternative<QueuedGame>(entry); };
    const auto goes_on = [](const Queued& entry) {
      const auto* move = std::get_if<QueuedMove>(&entry);
      return move ? move->command.action != game::Action::reveal
                  : std::get<QueuedOrder>(entry).kind != QueuedOrder::Kind::start;
    };
    const auto last = std::find_if(entries_.begin(), entries_.end(), is_next_game);
    const auto first = std::stable_partition(entries_.begin(), last, goes_on);
    const std::vector<Queued> refused(first, last);
    entries_.erase(first, last);
    for (const Queued& entry : refused) request_of(entry).refuse(error);
  }

  // Whether the first entry's sender has gone, and someone who is still here waits behind it.
  [[nodiscard]] bool front_is_abandoned() const {
    const auto is_awaited = [](const Queued& entry) { return request_of(entry).is_awaited(); };
    return !empty() && !is_awaited(entries_.front()) && std::any_of(entries_.begin(), entries_.end(), is_awaited);
  }
  void drop_front() { entries_.pop_front(); }

  void anonymise(PlayerId player) {
    const auto rename = [player](auto* request) {
      if (request && request->player.id == player) request->player.name = anonymous_name;
    };
    for (Queued& entry : entries_) {
      rename(std::get_if<QueuedMove>(&entry));
      rename(std::get_if<QueuedOrder>(&entry));
    }
  }

  void erase_texts(PlayerId player) {
    for (Queued& entry : entries_) {
      if (auto* move = std::get_if<QueuedMove>(&entry); move && move->player.id == player) move->command.text.clear();
    }
  }

  [[nodiscard]] Seqs seqs() const {
    Seqs highest;
    for (const Queued& entry : entries_) {
      if (const auto* move = std::get_if<QueuedMove>(&entry)) highest.raise(move->player.id, move->seq);
    }
    return highest;
  }

 private:
  static const PendingRequest& request_of(const Queued& entry) {
    return std::visit([](const auto& queued) -> const PendingRequest& { return queued.request; }, entry);
  }

  std::deque<Queued> entries_;
};

}  // namespace isosweep::core
