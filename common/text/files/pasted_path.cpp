#include "common/text/files/pasted_path.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

#include "common/text/ascii.hpp"
#include "common/text/trim.hpp"
#include "common/text/url.hpp"

namespace isosweep {
namespace {

std::filesystem::path path_from_utf8(std::string_view text) { return std::u8string(text.begin(), text.end()); }

bool is_there(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored);
}

bool starts_with_drive(std::string_view path) {
  const std::string start = lower_case(path.substr(0, 3));
  return start.size() == 3 && start[0] >= 'a' && start[0] <= 'z' && (start.ends_with(":/") || start.ends_with(":\\"));
}

// From what follows "file:". Any host but this one stays, as in Windows' //host/share.
std::string path_of_uri(std::string_view rest) {
  if (lower_case(rest).starts_with("//localhost/")) rest.remove_prefix(std::string_view("//localhost").size());
  if (rest.starts_with("///")) rest.remove_prefix(2);
  std::string path = percent_decoded(rest);
  const std::size_t slashes = std::min(path.find_first_not_of('/'), path.size());
  if (starts_with_drive(std::string_view(path).substr(slashes))) path.erase(0, slashes);
  return path;
}

std::filesystem::path with_home(std::string_view path) {
#ifdef _WIN32
  const wchar_t* const home = _wgetenv(L"USERPROFILE");
#else
  const char* const home = std::getenv("HOME");
#endif
  if (home == nullptr || !(path == "~" || path.starts_with("~/") || path.starts_with("~\\"))) {
    return path_from_utf8(path);
  }
  return std::filesystem::path(home) /
         path_from_utf8(path.substr(std::min(path.find_first_not_of("~/\\"), path.size())));
}

// A terminal writes a dropped file as my\ board, or as 'Ada'\''s board'.
std::string without_shell_escapes(std::string_view text) {
  std::string plain;
  bool quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\'') {
      quoted = !quoted;
      continue;
    }
    if (text[at] == '\\' && !quoted && at + 1 < text.size()) ++at;
    plain += text[at];
  }
  return plain;
}

}  // namespace

std::filesystem::path pasted_path(std::string_view text) {
  if (auto literal = path_from_utf8(text); is_there(literal)) return literal;
  text = trimmed(text);
  text = trimmed(text.substr(0, text.find_first_of("\r\n")));
  const std::string_view bare = trimmed(unquoted(text));
  if (lower_case(bare).starts_with("file:/")) return path_from_utf8(path_of_uri(bare.substr(bare.find('/'))));
  std::filesystem::path path = with_home(bare);
  // A backslash is also Windows' separator, so it counts as an escape only if that finds a file.
  if (auto unescaped = with_home(without_shell_escapes(text)); !is_there(path) && is_there(unescaped)) return unescaped;
  return path;
}

}  // namespace isosweep
