#include "tests/common/solver/checker.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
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

class CarefulPlayer {
 public:
  explicit CarefulPlayer(Referee& referee)
      : referee_(referee), notes_(referee.height(), std::vector<int>(referee.width(), closed)) {}

  void play(Square start) {
    conclude({start}, 0, 0);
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

  struct Fact {
    Squares squares;
    int mines = 0;
  };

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
};

}  // namespace

bool clears_without_guess(const std::vector<std::string>& rows, int start_x, int start_y) {
  Referee referee(rows);
  CarefulPlayer(referee).play({start_y, start_x});
  return referee.cleared();
}

}  // namespace isosweep::testing
