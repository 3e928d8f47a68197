#pragma once

#include <memory>
#include <string>
#include <type_traits>
#include <unordered_map>

namespace isosweep::testing {

// `decode(text)`, worked out only if the text is new. A room tells all its clients much the same, and one input of the
// fuzzer's is much like the last. For one thread.
template <auto decode>
auto memoised(const std::string& text) {
  using Result = std::invoke_result_t<decltype(decode), const std::string&>;
  constexpr std::size_t most_bytes = 1 << 20;
  static std::unordered_map<std::string, std::shared_ptr<const Result>> known;
  static std::size_t bytes = 0;

  if (const auto found = known.find(text); found != known.end()) return found->second;
  if (bytes > most_bytes) {
    known.clear();
    bytes = 0;
  }
  bytes += text.size();
  return known.emplace(text, std::make_shared<const Result>(decode(text))).first->second;
}

}  // namespace isosweep::testing
