#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace isosweep::server_site {

// The page may run its own script and program and talk to its own server. It may load nothing else, nor be framed.
inline constexpr std::string_view content_security_policy =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; base-uri 'self'; form-action 'none'; frame-ancestors 'none'";

// One way of sending a file.
struct Body {
  std::string bytes{};
  std::string etag{};
};

struct File {
  std::string_view content_type{};
  bool immutable = false;  // it is named after its content
  Body plain{};
  std::optional<Body> gzipped{};
};

// The browser client's files. They are read once, and a request only picks among them, so no path reaches the disk.
class WebRoot {
 public:
  // With no files, and a page that says how to join from the desktop client.
  WebRoot();
  // Takes the web files that lie directly in the folder, but for links and hidden ones, each with its copy NAME.gz.
  // Throws std::runtime_error with a sentence for the host.
  explicit WebRoot(const std::filesystem::path& folder, std::string_view public_url = {});

  [[nodiscard]] bool has_client() const { return !files_.empty(); }
  // Null if there is none. `name` is in lower case.
  [[nodiscard]] const File* find(const std::string& name) const;
  // The page for an address that lies up to two folders deep. Its links are relative, for proxies that add a prefix.
  [[nodiscard]] const File& page(std::size_t depth) const { return pages_.at(depth); }

 private:
  void make_pages(const std::string& html);

  std::map<std::string, File> files_;
  std::vector<File> pages_;
};

// The copy that was installed with a program in this folder.
std::optional<std::filesystem::path> installed_web_root(const std::filesystem::path& program_folder);

}  // namespace isosweep::server_site
