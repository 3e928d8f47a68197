#include <nlohmann/json.hpp>
#include <span>
#include <utility>

#include "common/text/base64.hpp"
#include "proto/codec.hpp"
#include "proto/compact/format.hpp"
#include "proto/compact/reader.hpp"
#include "proto/fields.hpp"
#include "proto/validation.hpp"

namespace isosweep::proto {
namespace {

using Json = nlohmann::json;

// The Error is caught within this file.
[[noreturn]] void reject(ErrorCode code, std::string message) { throw Error{code, std::move(message)}; }

void expect(bool holds, std::string_view name, const char* kind) {
  if (!holds) reject(ErrorCode::bad_message, "\"" + std::string(name) + "\" must be " + kind + ".");
}

[[noreturn]] void reject_name(std::string_view field, std::span<const std::string_view> names) {
  std::string message = "\"" + std::string(field) + "\" must be one of";
  for (const std::string_view name : names) message.append(" ").append(name).append(name == names.back() ? "." : ",");
  reject(ErrorCode::bad_message, std::move(message));
}

// What a name from a later version reads as.
template <typename Enum>
constexpr std::optional<Enum> fallback_for() {
  if constexpr (requires { Enum::unknown; }) return Enum::unknown;
  if constexpr (Is<Enum, Scope>) return Scope::address;
  if constexpr (Is<Enum, HintReason>) return HintReason::combination;
  if constexpr (Is<Enum, NoticeTopic>) return NoticeTopic::announcement;
  if constexpr (Is<Enum, Logic>) return Logic::normal;
  if constexpr (Is<Enum, RaceStage>) return RaceStage::running;
  return std::nullopt;
}

// Reads one JSON object. It checks every type itself, because the library turns 3.9, true and 2^32 + 1 into ints.
class Reader {
 public:
  explicit Reader(const Json& object) : object_(object) {}

  void required(std::string_view name, auto& value, Range range = {}) const {
    const Json* json = find(name);
    if (!json) reject(ErrorCode::bad_message, "The field \"" + std::string(name) + "\" is missing.");
    read(*json, name, value, range);
  }

  void optional(std::string_view name, auto& value, Range range = {}) const {
    if (const Json* json = find(name)) read(*json, name, value, range);
  }

  void flag(std::string_view name, auto& value, Range range = {}) const { optional(name, value, range); }

  void preference(std::string_view name, bool& value, bool& insist) const {
    optional(name, value);
    insist = value && find(name);
  }

  void group(std::string_view name, auto& value, const auto& read_group) const {
    if (find(name)) read_group(value.emplace());
  }

  void base64(std::string_view name, std::string& bytes) const {
    std::string digits;
    required(name, digits);
    auto decoded = decode_base64(digits);
    expect(decoded.has_value(), name, "Base64");
    bytes = std::move(*decoded);
  }

  void optional_base64(std::string_view name, std::string& bytes) const {
    if (find(name)) base64(name, bytes);
  }

  template <typename Message>
  void read_fields(Message& message) const {
    fields(*this, message);
    if constexpr (Is<Message, Settings, Create>) check_size_is_whole();
    if constexpr (requires { validate(message); }) {
      if (Problem problem = validate(message)) reject(ErrorCode::bad_message, std::move(*problem));
    }
  }

  // Reads the alternative that `is_named` picks out; false if it picks none.
  template <typename... Bodies>
  bool read_alternative(std::variant<Bodies...>& variant, const auto& is_named) const {
    return ((is_named(std::type_identity<Bodies>{}) && (read_fields(variant.template emplace<Bodies>()), true)) || ...);
  }

  [[nodiscard]] std::string tag(std::string_view name) const {
    std::string value;
    required(name, value);
    return value;
  }

 private:
  // Null counts as absent: many languages write it for a field that was never set.
  [[nodiscard]] const Json* find(std::string_view name) const {
    for (const auto& [key, value] : object_.get_ref<const Json::object_t&>()) {
      if (key == name) return value.is_null() ? nullptr : &value;
    }
    return nullptr;
  }

  // Half a size would silently take its other half from the default board.
  void check_size_is_whole() const {
    const Json* layout = find("layout");
    if (layout && layout->empty()) reject(ErrorCode::bad_settings, "A layout needs at least one row.");
    if (layout || (!find("width") && !find("height") && !find("mines"))) return;
    for (const std::string name : {"width", "height", "mines"}) {
      if (!find(name)) reject(ErrorCode::bad_settings, "The setting \"" + name + "\" is missing.");
    }
  }

  static std::int64_t integer(const Json& json, std::string_view name, Range range) {
    // An integer past 64 bits is parsed as a float, and is out of range rather than of the wrong type.
    const double rough = json.is_number() ? json.get<double>() : 0;
    const bool huge = rough > 9e18 || rough < -9e18;
    expect(huge || json.is_number_integer(), name, "an integer");
    if (!huge && json.get<std::int64_t>() >= range.least && json.get<std::int64_t>() <= range.most) {
      return json.get<std::int64_t>();
    }
    const std::string span = range.least == range.most ? "" : " to " + std::to_string(range.most);
    reject(range.code, "\"" + std::string(name) + "\" is " + json.dump() + " but must be " +
                           std::to_string(range.least) + span + ".");
  }

  static void read(const Json& json, std::string_view name, bool& value, Range /*range*/) {
    expect(json.is_boolean(), name, "true or false");
    value = json.get<bool>();
  }

  static void read(const Json& json, std::string_view name, double& value, Range /*range*/) {
    expect(json.is_number(), name, "a number");
    value = json.get<double>();
  }

  static void read(const Json& json, std::string_view name, std::string& value, Range /*range*/) {
    expect(json.is_string(), name, "a string");
    value = json.get_ref<const std::string&>();
  }

  static void read(const Json& json, std::string_view name, TilePos& tile, Range /*range*/) {
    expect(json.is_array() && json.size() == 2, name, "[x, y]");
    read(json[0], name, tile.x, coordinate_range);
    read(json[1], name, tile.y, coordinate_range);
  }

  static void read(const Json& json, std::string_view name, PlayerTile& entry, Range /*range*/) {
    expect(json.is_array() && json.size() >= 3, name, "a list of [player, x, y]");
    read(json[0], name, entry.player, id_range);
    read(json[1], name, entry.tile.x, coordinate_range);
    read(json[2], name, entry.tile.y, coordinate_range);
  }

  static void read(const Json& json, std::string_view name, std::vector<Event>& events, Range /*range*/) {
    expect(json.is_array(), name, "a list");
    for (const Json& item : json) {
      expect(item.is_object(), name, "a list of objects");
      const Reader reader(item);
      const std::string kind = reader.tag("kind");
      Event event;
      const auto is_named = [&]<typename Body>(std::type_identity<Body>) { return Body::kind == kind; };
      if (reader.read_alternative(event, is_named)) events.push_back(std::move(event));
    }
  }

  template <typename Item>
  static void read(const Json& json, std::string_view name, std::vector<Item>& items, Range range) {
    expect(json.is_array(), name, "a list");
    for (const Json& item : json) read(item, name, items.emplace_back(), range);
  }

  template <typename Value>
  static void read(const Json& json, std::string_view name, std::optional<Value>& value, Range range) {
    read(json, name, value.emplace(), range);
  }

  template <typename Value>
  static void read(const Json& json, std::string_view name, Value& value, Range range) {
    if constexpr (std::is_integral_v<Value>) {
      value = static_cast<Value>(integer(json, name, range));
    } else if constexpr (std::is_enum_v<Value>) {
      value = enumerator<Value>(json, name, range.code != ErrorCode::bad_settings);
    } else {
      expect(json.is_object(), name, "an object");
      try {
        Reader(json).read_fields(value);
      } catch (Error& error) {
        if (Is<Value, Settings, Create>) error.code = ErrorCode::bad_settings;
        throw;
      }
    }
  }

  template <typename Enum>
  static Enum enumerator(const Json& json, std::string_view name, bool may_be_from_later_version) {
    expect(json.is_string(), name, "a string");
    const auto& names = EnumNames<Enum>::names;
    const auto found = std::find(names.begin(), names.end(), json.get_ref<const std::string&>());
    if (found != names.end()) return static_cast<Enum>(found - names.begin());
    if (const auto fallback = fallback_for<Enum>(); fallback && may_be_from_later_version) return *fallback;
    reject_name(name, names);
  }

  const Json& object_;
};

// The library parses and frees without recursion, and nothing here copies or prints a whole value, so any depth is
// safe to parse.
Json parse_object(std::string_view text, std::size_t max_bytes) {
  if (text.size() > max_bytes) {
    reject(ErrorCode::bad_message, "A message is at most " + std::to_string(max_bytes) + " bytes long.");
  }
  // The library takes a NUL for the end of the text.
  if (text.find('\0') != std::string_view::npos) reject(ErrorCode::bad_message, "JSON cannot hold a NUL byte.");
  try {
    Json json = Json::parse(text);
    if (!json.is_object()) reject(ErrorCode::bad_message, "A message must be one JSON object.");
    return json;
  } catch (const Json::parse_error& error) {
    reject(ErrorCode::bad_message, "The message is not valid JSON, at byte " + std::to_string(error.byte) + ".");
  } catch (const Json::exception&) {
    reject(ErrorCode::bad_message, "The message holds a number that is too large.");
  }
}

void check_depth(const Json& json, int depth) {
  if (!json.is_structured()) return;
  if (depth > max_message_depth) {
    reject(ErrorCode::bad_message, "A message is nested at most " + std::to_string(max_message_depth) + " deep.");
  }
  for (const Json& child : json) check_depth(child, depth + 1);
}

template <typename Message>
Message read_message(const Reader& reader) {
  Message message;
  reader.read_fields(message);
  return message;
}

}  // namespace

Decoded<Request> decode_request(std::string_view text) {
  Request request;
  std::optional<RequestId> id;
  try {
    const Json json = parse_object(text, max_client_message_bytes);
    const Reader reader(json);
    reader.optional("id", request.id, request_id_range);
    id = request.id;
    check_depth(json, 1);
    const std::string type = reader.tag("type");
    const auto is_named = [&]<typename Body>(std::type_identity<Body>) { return Body::type == type; };
    if (!reader.read_alternative(request.body, is_named)) {
      reject(ErrorCode::bad_message, "There is no message of type \"" + type.substr(0, 32) + "\".");
    }
    reader.optional("game", request.game, id_range);
    if (is_move(request.body)) reader.optional("seq", request.seq, seq_range);
    return request;
  } catch (Error& error) {
    error.id = id;
    return std::move(error);
  }
}

bool is_compact(std::string_view message) { return message.starts_with(compact::mark); }

Decoded<ServerMessage> decode_server_message(std::string_view text) {
  if (is_compact(text)) return compact::read_update(text);
  try {
    const Json json = parse_object(text, max_server_message_bytes);
    const Reader reader(json);
    const std::string type = reader.tag("type");
    if (type == "update") return ServerMessage(read_message<Update>(reader));
    if (type == "welcome") return ServerMessage(read_message<Welcome>(reader));
    if (type == "error") return ServerMessage(read_message<Error>(reader));
    if (type == "replay") return ServerMessage(read_message<ReplayPart>(reader));
    if (type == "reply") return ServerMessage(read_message<Reply>(reader));
    return ServerMessage(Unknown{});
  } catch (Error& error) {
    return std::move(error);
  }
}

Decoded<RoomList> decode_room_list(std::string_view text) {
  try {
    const Json json = parse_object(text, max_server_message_bytes);
    return read_message<RoomList>(Reader(json));
  } catch (Error& error) {
    return std::move(error);
  }
}

}  // namespace isosweep::proto
