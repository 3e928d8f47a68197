#include "tests/common/solver/checker.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <optional>
#include <set>
#include <utility>

namespace isosweep::testing {
namespace {

using Square = std::pair<int, int>;  // row, column
using Squares = std::vector<Square>;

// Keeps the mines from the player, who learns only by opening a square.
class Referee {
 public:
  explicit Referee(const std::vector<std::string>& rows) : rows_(rows) {
    for (const auto& row : rows) unopened_ += std::count(row.begin(), row.end(), '.');
  }

  // In order, and including the centre.
  [[nodiscard]] Squares within(Square centre, int steps) const {
    Squares squares;
    squares.reserve(static_cast<std::size_t>(2 * steps + 1) * (2 * steps + 1));
    for (int row = std::max(0, centre.first - steps); row <= std::min(height() - 1, centre.first + steps); ++row) {
      for (int column = std::max(0, centre.second - steps); column <= std::min(width() - 1, centre.second + steps);
           ++column) {
        squares.emplace_back(row, column);
      }
    }
    return squares;
  }

  int open(Square square) {
    exploded_ = exploded_ || rows_[square.first][square.second] == '*';
    --unopened_;
    int mines = 0;
    for (const auto& [row, column] : within(square, 1)) mines += rows_[row][column] == '*' ? 1 : 0;
    return mines;
  }

  [[nodiscard]] bool cleared() const { return unopened_ == 0 && !exploded_; }
  [[nodiscard]] int height() const { return static_cast<int>(rows_.size()); }
  [[nodiscard]] int width() const { return static_cast<int>(rows_[0].size()); }

 private:
  const std::vector<std::string>& rows_;
  std::ptrdiff_t unopened_ = 0;
  bool exploded_ = false;
};

struct Fact {
  Squares squares;
  int mines = 0;
};

// Searches by trial and error for ways to place mines that agree with every fact.
class Search {
 public:
  void add(const Fact& fact) {
    for (const Square& square : fact.squares) facts_at_[square].push_back(fact);
  }

  // The squares that are a mine in every way, or in none.
  std::map<Square, bool> proven() {
    std::set<std::pair<Square, bool>> possible;
    std::map<Square, bool> result;
    for (const auto& [square, facts] : facts_at_) {
      for (const bool mine : {false, true}) {
        if (possible.contains({square, mine})) continue;
        Trial trial;
        if (place(trial, square, mine) && complete(trial, linked_to(square), 0)) {
          possible.insert(trial.begin(), trial.end());
        } else {
          result[square] = !mine;
        }
      }
    }
    return result;
  }

 private:
  using Trial = std::map<Square, bool>;

  // Nearest first.
  Squares linked_to(Square first) {
    Squares squares{first};
    std::set<Square> seen{first};
    for (std::size_t next = 0; next < squares.size(); ++next) {
      for (const Fact& fact : facts_at_.at(squares[next])) {
        for (const Square& square : fact.squares) {
          if (seen.insert(square).second) squares.push_back(square);
        }
      }
    }
    return squares;
  }

  // With all that it forces. False if that breaks a fact.
  bool place(Trial& trial, Square square, bool mine) {
    if (const auto [entry, added] = trial.emplace(square, mine); !added) return entry->second == mine;
    for (const Fact& fact : facts_at_.at(square)) {
      int missing = fact.mines;
      Squares undecided;
      for (const Square& other : fact.squares) {
        if (trial.contains(other)) {
          missing -= trial[other] ? 1 : 0;
        } else {
          undecided.push_back(other);
        }
      }
      if (missing < 0 || missing > std::ssize(undecided)) return false;
      if (missing > 0 && missing < std::ssize(undecided)) continue;
      for (const Square& other : undecided) {
        if (!place(trial, other, missing > 0)) return false;
      }
    }
    return true;
  }

  bool complete(Trial& trial, const Squares& squares, std::size_t next) {
    while (next < squares.size() && trial.contains(squares[next])) ++next;
    if (next == squares.size()) return true;
    for (const bool mine : {false, true}) {
      Trial further = trial;
      if (!place(further, squares[next], mine) || !complete(further, squares, next)) continue;
      trial = std::move(further);
      return true;
    }
    return false;
  }

  std::map<Square, std::vector<Fact>> facts_at_;
};

class CarefulPlayer {
 public:
  explicit CarefulPlayer(Referee& referee)
      : referee_(referee), notes_(referee.height(), std::vector<int>(referee.width(), closed)) {}

  [[nodiscard]] bool needed_pairs() const { return needed_pairs_; }

  void open(Square start) { conclude({start}, 0, 0); }

  // Plays all that the numbers now showing prove together. False if that is nothing.
  bool think_hard() {
    Search search;
    for (int row = 0; row < referee_.height(); ++row) {
      for (int column = 0; column < referee_.width(); ++column) {
        if (const auto fact = fact_at({row, column})) search.add(*fact);
      }
    }
    const std::map<Square, bool> proven = search.proven();
    for (const auto& [square, mine] : proven) conclude({square}, mine ? 1 : 0, mine ? 1 : 0);
    return !proven.empty();
  }

  void play_singles_and_pairs() {
    while (!to_read_.empty() || !to_compare_.empty()) {
      const bool alone = !to_read_.empty();
      Squares& list = alone ? to_read_ : to_compare_;
      const Square square = list.back();
      list.pop_back();
      const auto fact = fact_at(square);
      if (!fact) continue;
      if (!alone) {
        compare_with_others(square, *fact);
      } else if (!conclude(fact->squares, fact->mines, fact->mines)) {
        to_compare_.push_back(square);
      }
    }
  }

 private:
  static constexpr int closed = -1;
  static constexpr int marked = -2;

  int& note(Square square) { return notes_[square.first][square.second]; }

  std::optional<Fact> fact_at(Square number) {
    if (note(number) < 0) return std::nullopt;
    Fact fact{{}, note(number)};
    for (const Square& square : referee_.within(number, 1)) {
      if (note(square) == closed) fact.squares.push_back(square);
      if (note(square) == marked) --fact.mines;
    }
    if (fact.squares.empty()) return std::nullopt;
    return fact;
  }

  static Squares only_in(const Fact& a, const Fact& b) {
    Squares squares;
    std::set_difference(a.squares.begin(), a.squares.end(), b.squares.begin(), b.squares.end(),
                        std::back_inserter(squares));
    return squares;
  }

  // Bounds the mines on the shared squares, and with them those on each number's own.
  void compare_with_others(Square number, const Fact& a) {
    for (const Square& other : referee_.within(number, 2)) {
      const auto b = fact_at(other);
      if (!b) continue;
      const Squares only_a = only_in(a, *b);
      const Squares only_b = only_in(*b, a);
      const int least = std::max({0, a.mines - count(only_a), b->mines - count(only_b)});
      const int most = std::min({count(a.squares) - count(only_a), a.mines, b->mines});
      const bool learnt_a = conclude(only_a, a.mines - most, a.mines - least);
      const bool learnt_b = conclude(only_b, b->mines - most, b->mines - least);
      if (!learnt_a && !learnt_b) continue;
      needed_pairs_ = true;
      to_read_.push_back(number);
      return;
    }
  }

  // Whether knowing that the squares hold this range of mines settled them.
  bool conclude(const Squares& squares, int least, int most) {
    if (squares.empty() || (most > 0 && least < count(squares))) return false;
    for (const Square& square : squares) {
      note(square) = most == 0 ? referee_.open(square) : marked;
      for (const Square& near : referee_.within(square, 1)) {
        if (note(near) >= 0) to_read_.push_back(near);
      }
    }
    return true;
  }

  static int count(const Squares& squares) { return static_cast<int>(squares.size()); }

  Referee& referee_;
  std::vector<std::vector<int>> notes_;
  Squares to_read_;
  Squares to_compare_;
  bool needed_pairs_ = false;
};

}  // namespace

bool clears_without_guess(const std::vector<std::string>& rows, int start_x, int start_y) {
  Referee referee(rows);
  CarefulPlayer player(referee);
  player.open({start_y, start_x});
  player.play_singles_and_pairs();
  return referee.cleared();
}

Grade grade_board(const std::vector<std::string>& rows, int start_x, int start_y) {
  Referee referee(rows);
  CarefulPlayer player(referee);
  player.open({start_y, start_x});
  int hard_moments = 0;
  for (player.play_singles_and_pairs(); !referee.cleared() && player.think_hard(); player.play_singles_and_pairs()) {
    ++hard_moments;
  }
  return {referee.cleared(), player.needed_pairs(), hard_moments};
}

}  // namespace isosweep::testing
