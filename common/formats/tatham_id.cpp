#include <algorithm>
#include <array>
#include <boost/beast/core/detail/sha1.hpp>
#include <span>

#include "common/formats/board_readers.hpp"
#include "common/formats/format_error.hpp"
#include "common/text/ascii.hpp"
#include "common/text/number.hpp"
#include "common/text/trim.hpp"
#include "common/text/url.hpp"

namespace isosweep::formats {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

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

  int number(const Phrase& meaning) {
    std::string_view after = rest();
    const auto value = take_integer(after);
    if (!value && after.find_first_of(decimal_digits) == 0) {
      throw FormatError("file_error.id.huge", {{"what", meaning}});
    }
    if (!value) fail(meaning);
    offset_ = id_.size() - after.size();
    return *value;
  }

  unsigned hex_digit() {
    const std::size_t value = rest().empty() ? std::string_view::npos : hex_digits.find(rest().front());
    if (value == std::string_view::npos) fail({"file_error.id.hex_digit"});
    ++offset_;
    return static_cast<unsigned>(value);
  }

 private:
  static constexpr std::string_view hex_digits = "0123456789abcdef";

  [[noreturn]] void fail(const Phrase& wanted) const {
    if (rest().empty()) throw FormatError("file_error.id.cut", {{"position", offset_ + 1}, {"wanted", wanted}});
    throw FormatError(
        "file_error.id.unexpected",
        {{"character", describe_character(rest().front())}, {"position", offset_ + 1}, {"wanted", wanted}});
  }

  std::string id_;
  std::size_t offset_ = 0;
};

// Without the quotes, code marks or angle brackets that people put round an ID or a link.
std::string_view unwrapped(std::string_view text) {
  constexpr std::string_view marks[] = {"\"", "'", "`", "<", ">", "“", "”", "‘", "’"};
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    for (const std::string_view mark : marks) {
      if (text.starts_with(mark)) text.remove_prefix(mark.size());
      if (text.ends_with(mark)) text.remove_suffix(mark.size());
    }
    text = trimmed(text);
  }
  return text;
}

bool is_web_link(std::string_view text) {
  const std::string start = lower_case(text.substr(0, 8));
  return start.starts_with("https://") || start.starts_with("http://") || start.starts_with("www.");
}

// Whether it starts as "9x9n10:" does, or is a part of that with at least the 'x'.
bool starts_like_id(std::string_view text) {
  const std::size_t cross = text.find_first_not_of(decimal_digits);
  if (cross == 0 || cross == std::string_view::npos || text[0] == '0') return false;
  if (text[cross] != 'x' && text[cross] != 'X') return false;
  const std::size_t end = text.find_first_not_of("0123456789anxyANXY", cross);
  return end == std::string_view::npos || text[end] == ':' || text[end] == '#' || text[end] == '%';
}

// Mail and chat programs break long IDs over lines.
std::string joined_id(std::string_view text) {
  std::string id;
  LineReader lines(text);
  while (const auto line = lines.next()) {
    const std::string_view part = unwrapped(line->text);
    const bool whole = is_web_link(part) || (starts_like_id(part) && part.find(':') != std::string_view::npos);
    if (whole && !id.empty() && !id.ends_with('#')) {
      throw FormatError("file_error.id.second", {{"line", line->number}});
    }
    id += part;
  }
  return lower_case(percent_decoded(id));
}

// The web version of each puzzle has a page of its own, and takes an ID after the '#'.
std::string id_in_link(const std::string& link) {
  const std::size_t mark = link.find('#');
  if (mark == std::string::npos || link.find("mines") > mark || !starts_like_id(link.substr(mark + 1))) {
    throw FormatError("file_error.id.link");
  }
  return link.substr(mark + 1);
}

// XORs the target with SHA-1(key + "0"), SHA-1(key + "1") and so on.
void apply_mask(std::span<const std::uint8_t> key, std::span<std::uint8_t> target) {
  namespace beast = boost::beast::detail;
  beast::sha1_context after_key{};
  beast::init(after_key);
  if (!key.empty()) beast::update(after_key, key.data(), key.size());
  std::array<std::uint8_t, beast::sha1_context::digest_size> mask{};
  for (std::size_t offset = 0; offset < target.size(); ++offset) {
    if (offset % mask.size() == 0) {
      beast::sha1_context hash = after_key;
      const std::string number = std::to_string(offset / mask.size());
      beast::update(hash, number.data(), number.size());
      beast::finish(hash, mask.data());
    }
    target[offset] ^= mask[offset % mask.size()];
  }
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
    throw FormatError(id.rest().size() < digits ? "file_error.id.bitmap_cut" : "file_error.id.bitmap_long",
                      {{"digits", id.rest().size()}, {"needed", digits}});
  }
  std::vector<std::uint8_t> bitmap(MineLayout::bitmap_bytes(size));
  for (std::size_t digit = 0; digit < digits; ++digit) {
    bitmap[digit / 2] |= static_cast<std::uint8_t>(id.hex_digit() << (digit % 2 == 0 ? 4U : 0U));
  }
  if (masked) unmask(bitmap, size.tiles());
  return MineLayout::from_bitmap(size, bitmap);
}

std::optional<TilePos> read_start_parameter(IdCursor& id) {
  if (!id.accept('x')) return std::nullopt;
  const int x = id.number({"file_error.id.start_column"});
  id.expect('y');
  return TilePos{x, id.number({"file_error.id.start_row"})};
}

std::optional<TilePos> read_id_start(IdCursor& id) {
  if (id.rest().find(',') == std::string_view::npos) return std::nullopt;
  const int x = id.number({"file_error.id.start_column"});
  id.expect(',');
  const int y = id.number({"file_error.id.start_row"});
  id.expect(',');
  return TilePos{x, y};
}

}  // namespace

bool resembles_tatham_id(std::string_view text) {
  LineReader lines(text);
  auto line = lines.next();
  if (line && unwrapped(line->text).empty()) line = lines.next();
  return line && (is_web_link(unwrapped(line->text)) || starts_like_id(unwrapped(line->text)));
}

BoardFile read_tatham_id(std::string_view text) {
  const std::string joined = joined_id(text);
  IdCursor id(is_web_link(joined) ? id_in_link(joined) : joined);
  const int width = id.number({"file_error.width"});
  id.expect('x');
  const int height = id.number({"file_error.height"});
  const bool counted = id.accept('n');
  const int mines = counted ? id.number({"file_error.mines"}) : 0;
  id.accept('a');
  const auto preset_start = read_start_parameter(id);
  if (id.rest().starts_with('#') || id.rest().starts_with(":r")) {
    throw FormatError("file_error.id.seed");
  }
  id.expect(':');
  const Phrase place{"file_error.place.game_id"};
  const BoardSize size = checked_size(width, height, mines, place);
  std::optional<TilePos> start = read_id_start(id);
  if (!start) start = preset_start;
  MineLayout layout = read_id_bitmap(id, size);

  if (counted) check_mine_count(layout, mines, place);
  checked_size(width, height, layout.mines(), place);
  if (start && (!size.contains(*start) || layout.is_mine(*start))) {
    throw FormatError(size.contains(*start) ? "file_error.id.start_on_mine" : "file_error.id.start_outside",
                      {{"x", start->x}, {"y", start->y}});
  }
  return {std::move(layout), start};
}

}  // namespace isosweep::formats
