#include "server/app/variables.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <stdexcept>
#include <utility>

#include "common/text/ascii.hpp"
#include "server/platform/process.hpp"

namespace isosweep::server_app {
namespace {

constexpr std::size_t most_edits_in_a_typo = 2;

// Levenshtein's.
std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t at = 1; at < row.size(); ++at) {
      const std::size_t replacing = diagonal + (letter == to[at - 1] ? 0 : 1);
      diagonal = std::exchange(row[at], std::min({replacing, row[at] + 1, row[at - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

std::string variable_for(const std::string& flag) {
  std::string name = "ISOSWEEP_" + flag;
  for (char& letter : name) letter = letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
  return name;
}

std::optional<std::string> variable_value(const std::string& name) {
  const char* found = std::getenv(name.c_str());
  const std::string value = found ? found : "";
  const bool names_a_service = name.ends_with("_PORT") && (value.starts_with("tcp://") || value.starts_with("udp://"));
  return value.empty() || names_a_service ? std::nullopt : std::optional(value);
}

void refuse_misspelt_variables(const std::vector<std::string>& known) {
  for (const std::string& name : server_platform::variable_names()) {
    const auto value = variable_value(name);
    if (!value) continue;
    const auto distance = [&](const std::string& real) { return edit_distance(lower_case(name), lower_case(real)); };
    const std::string& nearest =
        *std::min_element(known.begin(), known.end(),
                          [&](const std::string& a, const std::string& b) { return distance(a) < distance(b); });
    // On Windows, case does not matter.
    const bool is_read = distance(nearest) == 0 && variable_value(nearest) == value;
    if (!is_read && distance(nearest) <= most_edits_in_a_typo) {
      throw std::runtime_error(
          std::string(name).append(" is not a setting. Did you mean ").append(nearest).append("?"));
    }
  }
}

}  // namespace isosweep::server_app
