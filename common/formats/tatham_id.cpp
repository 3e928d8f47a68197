#include <openssl/evp.h>

#include <array>
#include <charconv>
#include <memory>
#include <span>

#include "common/formats/board_readers.hpp"
#include "common/formats/format_error.hpp"
#include "common/text/ascii.hpp"

namespace isosweep::formats {
namespace {

class IdCursor {
 public:
  explicit IdCursor(std::string id) : id_(std::move(id)) {}

  [[nodiscard]] std::string_view rest() const { return std::string_view(id_).substr(offset_); }

  bool accept(char symbol) {
    if (!rest().starts_with(symbol)) return false;
    ++offset_;
    return true;
  }

  void expect(char symbol) {
    if (!accept(symbol)) fail(describe_character(symbol));
  }

  int number(const std::string& meaning) {
    int value = 0;
    const auto [end, error] = std::from_chars(id_.data() + offset_, id_.data() + id_.size(), value);
    if (error == std::errc::result_out_of_range) throw FormatError("In the game ID, " + meaning + " is far too large.");
    if (error != std::errc()) fail(meaning);
    offset_ = static_cast<std::size_t>(end - id_.data());
    return value;
  }

  unsigned hex_digit() {
    const std::size_t value = rest().empty() ? std::string_view::npos : hex_digits.find(rest().front());
    if (value == std::string_view::npos) fail("a hexadecimal digit");
    ++offset_;
    return static_cast<unsigned>(value);
  }

 private:
  static constexpr std::string_view hex_digits = "0123456789abcdef";

  [[noreturn]] void fail(const std::string& wanted) const {
    const std::string place = "character " + std::to_string(offset_ + 1) + ", where " + wanted + " belongs.";
    if (rest().empty()) throw FormatError("The game ID is cut short at " + place);
    throw FormatError("The game ID has " + describe_character(rest().front()) + " at " + place);
  }

  std::string id_;
  std::size_t offset_ = 0;
};

// Mail and chat programs break long IDs over lines.
std::string joined_id(std::string_view text) {
  std::string id;
  LineReader lines(text);
  while (const auto line = lines.next()) {
    if (!id.empty() && line->text.find(':') != std::string_view::npos) {
      throw FormatError(line->name() + " starts a second game ID; keep one board in a file.");
    }
    id += lower_case(line->text);
  }
  return id;
}

// XORs the target with SHA-1(key + "0"), SHA-1(key + "1") and so on.
void apply_mask(std::span<const std::uint8_t> key, std::span<std::uint8_t> target) {
  using Digest = std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)>;
  const Digest after_key(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  const Digest digest(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  bool working = after_key && digest && EVP_DigestInit_ex(after_key.get(), EVP_sha1(), nullptr) == 1 &&
                 EVP_DigestUpdate(after_key.get(), key.data(), key.size()) == 1;
  std::array<std::uint8_t, 20> mask{};
  for (std::size_t offset = 0; working && offset < target.size(); ++offset) {
    if (offset % mask.size() == 0) {
      const std::string counter = std::to_string(offset / mask.size());
      working = EVP_MD_CTX_copy_ex(digest.get(), after_key.get()) == 1 &&
                EVP_DigestUpdate(digest.get(), counter.data(), counter.size()) == 1 &&
                EVP_DigestFinal_ex(digest.get(), mask.data(), nullptr) == 1;
    }
    target[offset] ^= mask[offset % mask.size()];
  }
  if (!working) throw FormatError("A masked game ID needs SHA-1, which OpenSSL does not provide here.");
}

void unmask(std::span<std::uint8_t> bitmap, int tiles) {
  const auto first = bitmap.first(bitmap.size() / 2);
  const auto second = bitmap.subspan(first.size());
  apply_mask(first, second);
  if (tiles % 8 != 0) bitmap.back() &= static_cast<std::uint8_t>(0xFF00 >> (tiles % 8));
  apply_mask(second, first);
}

MineLayout read_id_bitmap(IdCursor& id, BoardSize size) {
  const bool masked = id.accept('m');
  if (!masked) id.accept('u');
  const auto digits = static_cast<std::size_t>(size.tiles() + 3) / 4;
  if (id.rest().size() != digits) {
    throw FormatError(std::string("The game ID is ") + (id.rest().size() < digits ? "cut short" : "too long") +
                      ": its bitmap has " + std::to_string(id.rest().size()) +
                      " digits, but a board of that size has " + std::to_string(digits) + ".");
  }
  std::vector<std::uint8_t> bitmap(MineLayout::bitmap_bytes(size));
  for (std::size_t digit = 0; digit < digits; ++digit) {
    bitmap[digit / 2] |= static_cast<std::uint8_t>(id.hex_digit() << (digit % 2 == 0 ? 4U : 0U));
  }
  if (masked) unmask(bitmap, size.tiles());
  return MineLayout::from_bitmap(size, bitmap);
}

std::optional<TilePos> read_id_start(IdCursor& id) {
  if (id.rest().find(',') == std::string_view::npos) return std::nullopt;
  const int x = id.number("the start's column");
  id.expect(',');
  const int y = id.number("the start's row");
  id.expect(',');
  return TilePos{x, y};
}

}  // namespace

BoardFile read_tatham_id(std::string_view text) {
  IdCursor id(joined_id(text));
  const int width = id.number("the width");
  id.expect('x');
  const int height = id.number("the height");
  const auto mines = id.accept('n') ? std::optional(id.number("the number of mines")) : std::nullopt;
  id.accept('a');
  if (id.rest().starts_with('#') || id.rest().starts_with(":r")) {
    throw FormatError("This is a random seed, not a board; make the first move in Mines and copy its game ID.");
  }
  id.expect(':');
  const BoardSize size = checked_size(width, height, mines.value_or(0), "The game ID");
  const auto start = read_id_start(id);
  MineLayout layout = read_id_bitmap(id, size);

  if (mines) check_mine_count(layout, *mines, "The game ID");
  checked_size(width, height, layout.mines(), "The game ID");
  if (start && (!size.contains(*start) || layout.is_mine(*start))) {
    throw FormatError("The game ID starts at " + std::to_string(start->x) + "," + std::to_string(start->y) +
                      ", which is " + (size.contains(*start) ? "a mine." : "outside the board."));
  }
  return {std::move(layout), start};
}

}  // namespace isosweep::formats
