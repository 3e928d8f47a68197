#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>

#include "common/text/base64.hpp"
#include "proto/codec.hpp"
#include "proto/compact/writer.hpp"
#include "proto/fields.hpp"

namespace isosweep::proto {
namespace {

// Appends straight to a string: building a JSON tree first would cost a busy room more than its socket writes do.
class Writer {
 public:
  explicit Writer(std::string& text) : text_(text) {}

  void required(std::string_view name, const auto& value, Range /*range*/ = {}) {
    separate();
    text_.append(1, '"').append(name).append("\":");
    write(value);
  }

  template <typename Value>
  void optional(std::string_view name, const Value& value, Range /*range*/ = {}) {
    if constexpr (requires { value.has_value(); }) {
      if (value) required(name, *value);
    } else if constexpr (requires { value.empty(); }) {
      if (!value.empty()) required(name, value);
    } else {
      required(name, value);
    }
  }

  void flag(std::string_view name, std::integral auto value, Range /*range*/ = {}) {
    if (value) required(name, value);
  }

  void preference(std::string_view name, bool value, bool insist) {
    if (!value || insist) required(name, value);
  }

  static void group(std::string_view /*name*/, const auto& value, const auto& write_group) {
    if (value) write_group(*value);
  }

  void base64(std::string_view name, const std::string& bytes) { required(name, encode_base64(bytes)); }
  void optional_base64(std::string_view name, const std::string& bytes) { optional(name, encode_base64(bytes)); }

  void object(const auto& write_fields) {
    text_ += '{';
    write_fields();
    text_ += '}';
  }

  void write(bool value) { text_ += value ? "true" : "false"; }
  void write(const std::string& value) { write(std::string_view(value)); }
  void write(TilePos tile) { write_list(std::array{tile.x, tile.y}); }
  void write(PlayerTile entry) { write_list(std::array<std::int64_t, 3>{entry.player, entry.tile.x, entry.tile.y}); }

  void write(std::string_view value) {
    const auto plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (std::all_of(value.begin(), value.end(), plain)) {
      text_.append(1, '"').append(value).append(1, '"');
    } else {
      text_ += nlohmann::json(value).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }
  }

  void write(const Event& event) {
    std::visit([this](const auto& body) { tagged("kind", body.kind, body); }, event);
  }

  template <typename Item>
  void write(const std::vector<Item>& items) {
    write_list(items);
  }

  template <typename Item>
  void write(const Encoded<Item>& items) {
    text_.append(1, '[').append(items.bytes(), 0, items.empty() ? 0 : items.bytes().size() - 1).append(1, ']');
  }

  template <typename Value>
  void write(const Value& value) {
    if constexpr (std::is_enum_v<Value>) {
      write(proto::name_of(value));
    } else if constexpr (requires(char* text) { std::to_chars(text, text, value); }) {
      std::array<char, 32> digits{};
      text_.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
    } else if constexpr (std::is_floating_point_v<Value>) {
      // Emscripten's standard library has no std::to_chars for these.
      text_ += nlohmann::json(value).dump();
    } else {
      object([&] { fields(*this, value); });
    }
  }

  void tagged(std::string_view tag_name, std::string_view tag, const auto& body) {
    object([&] {
      required(tag_name, tag);
      fields(*this, body);
    });
  }

 private:
  void separate() {
    if (text_.back() != '{' && text_.back() != '[') text_ += ',';
  }

  void write_list(const auto& items) {
    text_ += '[';
    for (const auto& item : items) {
      separate();
      write(item);
    }
    text_ += ']';
  }

  std::string& text_;
};

std::string encode_as(std::string_view type, const auto& message, std::size_t expected_bytes = 128) {
  std::string text;
  text.reserve(expected_bytes);
  Writer(text).tagged("type", type, message);
  return text;
}

}  // namespace

template <typename Item>
void Encoded<Item>::add(const Item& item, [[maybe_unused]] Encoding encoding) {
  if constexpr (!std::is_same_v<Item, Event>) {
    if (encoding == Encoding::compact) return compact::append(bytes_, item);
  }
  Writer(bytes_).write(item);
  bytes_ += ',';
}

template class Encoded<Patch>;
template class Encoded<PlayerTile>;
template class Encoded<OverviewPatch>;
template class Encoded<Event>;
template class Encoded<Score>;

std::string encode(const Request& request) {
  std::string text;
  Writer writer(text);
  std::visit(
      [&](const auto& body) {
        writer.object([&] {
          writer.required("type", body.type);
          writer.optional("id", request.id);
          writer.optional("game", request.game);
          writer.optional("seq", request.seq);
          fields(writer, body);
        });
      },
      request.body);
  return text;
}

std::string encode(const Welcome& welcome) { return encode_as("welcome", welcome); }
std::string encode(const Update& update) { return encode_as("update", update); }
std::string encode(const Error& error) { return encode_as("error", error); }
std::string encode(const ReplayPart& part) { return encode_as("replay", part); }
std::string encode(const Reply& reply) { return encode_as("reply", reply); }

std::string encode(const EncodedUpdate& update, Encoding encoding) {
  if (encoding == Encoding::compact) return compact::write_update(update);
  return encode_as("update", update,
                   192 + update.tiles.bytes().size() + update.owners.bytes().size() + update.cursors.bytes().size());
}

std::string encode(const RoomList& list) {
  std::string text;
  Writer(text).write(list);
  return text;
}

}  // namespace isosweep::proto
