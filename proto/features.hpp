#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace isosweep::proto {

// The names of what a server has beyond 1.0.0.
using Features = std::vector<std::string>;

namespace feature {
inline constexpr std::string_view seq = "seq";
inline constexpr std::string_view resume = "resume";
inline constexpr std::string_view rewind = "rewind";
inline constexpr std::string_view retry = "retry";
inline constexpr std::string_view color = "color";
inline constexpr std::string_view owner = "owner";
inline constexpr std::string_view unban = "unban";
inline constexpr std::string_view mute = "mute";
inline constexpr std::string_view set_password = "set_password";
inline constexpr std::string_view delete_room = "delete_room";
inline constexpr std::string_view logic = "logic";
inline constexpr std::string_view daily = "daily";
inline constexpr std::string_view expedition = "expedition";
inline constexpr std::string_view race = "race";
inline constexpr std::string_view compact = "compact";
inline constexpr std::string_view people = "people";
inline constexpr std::string_view why = "why";
inline constexpr std::string_view islands = "islands";
inline constexpr std::string_view lanterns = "lanterns";
inline constexpr std::string_view series = "series";
// These depend on how a server is set up.
inline constexpr std::string_view operators = "operators";
inline constexpr std::string_view motd = "motd";
inline constexpr std::string_view fixed_main = "fixed_main";
inline constexpr std::string_view web = "web";
}  // namespace feature

bool has_feature(const Features& features, std::string_view name);

// Those that every server of this version has.
Features all_features();

}  // namespace isosweep::proto
