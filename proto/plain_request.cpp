#include "proto/plain_request.hpp"

#include <algorithm>
#include <array>

#include "proto/fields.hpp"

namespace isosweep::proto {
namespace {

// An object without white space or repeated keys, whose values are lower-case words, true, false or whole numbers.
class PlainObject {
 public:
  explicit PlainObject(std::string_view text) : rest_(text), sound_(take('{')) {
    while (sound_) {
      const std::string_view key = take_word();
      sound_ = !key.empty() && take(':') && count_ < members_.size() && find(key).empty();
      if (!sound_) return;
      members_[count_++] = {key, take_value()};
      sound_ = !members_[count_ - 1].value.empty();
      if (!take(',')) break;
    }
    sound_ = sound_ && rest_ == "}";
  }

  [[nodiscard]] bool sound() const { return sound_; }

  // As written, or empty.
  [[nodiscard]] std::string_view find(std::string_view key) const {
    for (std::size_t index = 0; index < count_; ++index) {
      if (members_[index].key == key) return members_[index].value;
    }
    return {};
  }

  void required(std::string_view key, bool& value) {
    value = find(key) == "true";
    sound_ = sound_ && (value || find(key) == "false");
  }

  template <typename Number>
  void required(std::string_view key, Number& value, Range range) {
    const std::string_view digits = find(key);
    sound_ = sound_ && !digits.empty() && is_digit(digits.front());
    if (!sound_) return;
    std::int64_t number = 0;
    for (const char digit : digits) number = number * 10 + (digit - '0');
    sound_ = number >= range.least && number <= range.most;
    value = static_cast<Number>(number);
  }

  void optional(std::string_view key, auto& value, Range range) {
    if (!find(key).empty()) required(key, value.emplace(), range);
  }

 private:
  struct Member {
    std::string_view key;
    std::string_view value;
  };

  static bool is_digit(char symbol) { return symbol >= '0' && symbol <= '9'; }
  static bool is_letter(char symbol) { return symbol >= 'a' && symbol <= 'z'; }

  bool take(char symbol) {
    const bool there = rest_.starts_with(symbol);
    if (there) rest_.remove_prefix(1);
    return there;
  }

  std::string_view take_run(bool (*belongs)(char)) {
    constexpr std::size_t longest = 16;
    std::size_t length = 0;
    while (length < std::min(rest_.size(), longest) && belongs(rest_[length])) ++length;
    const std::string_view run = rest_.substr(0, length);
    rest_.remove_prefix(length);
    return run;
  }

  // Each of these gives nothing if it finds something else.

  std::string_view take_word() {
    if (!take('"')) return {};
    const std::string_view word = take_run(is_letter);
    return take('"') ? word : std::string_view();
  }

  // A word is kept with its closing quote, which sets it apart from true and false.
  std::string_view take_value() {
    if (rest_.starts_with('"')) {
      const std::string_view word = take_word();
      return word.empty() ? word : std::string_view(word.data(), word.size() + 1);
    }
    if (const std::string_view digits = take_run(is_digit); !digits.empty())
      return digits.size() > 1 && digits.front() == '0' ? std::string_view() : digits;
    const std::string_view literal = take_run(is_letter);
    return literal == "true" || literal == "false" ? literal : std::string_view();
  }

  std::string_view rest_;
  bool sound_;
  std::array<Member, 8> members_{};
  std::size_t count_ = 0;
};

template <typename Body>
bool read_if_named(std::string_view quoted_type, PlainObject& object, Request& request) {
  if (!quoted_type.ends_with('"') || quoted_type.substr(0, quoted_type.size() - 1) != Body::type) return false;
  fields(object, request.body.emplace<Body>());
  return true;
}

}  // namespace

std::optional<Request> read_plain_request(std::string_view text) {
  PlainObject object(text);
  if (!object.sound()) return std::nullopt;
  const std::string_view type = object.find("type");
  std::optional<Request> request = Request{Cursor{}};
  const bool known = read_if_named<Cursor>(type, object, *request) || read_if_named<Reveal>(type, object, *request) ||
                     read_if_named<Flag>(type, object, *request) || read_if_named<Chord>(type, object, *request);
  object.optional("id", request->id, request_id_range);
  object.optional("game", request->game, id_range);
  if (is_move(request->body)) object.optional("seq", request->seq, seq_range);
  if (!known || !object.sound()) request.reset();
  return request;
}

}  // namespace isosweep::proto
