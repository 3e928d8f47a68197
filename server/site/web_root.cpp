#include "server/site/web_root.hpp"

#include <fmt/format.h>

#include <array>
#include <stdexcept>

#include "common/text/ascii.hpp"
#include "common/text/files/read_file.hpp"

namespace isosweep::server_site {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_site_mib = 128;
constexpr std::string_view html_type = "text/html; charset=utf-8";

constexpr std::string_view page_without_client = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta property="og:title" content="Isosweep">
<title>Isosweep</title>
<h1>Isosweep</h1>
<p>This is a server for co-op minesweeper. To play, start the Isosweep desktop client, choose Join, and paste the
address of this page.</p>
<p lang="ko">함께 하는 지뢰찾기 서버입니다. Isosweep 데스크톱 클라이언트에서 참가를 고르고 이 페이지의 주소를 붙여 넣으세요.</p>
<p>Its host can let people play in the browser too, with <code>--web-root</code>.</p>
)";

// Empty for a file that is no part of a site.
std::string_view content_type_of(std::string_view name) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 8> types{{
      {".html", html_type},
      {".js", "text/javascript; charset=utf-8"},
      {".wasm", "application/wasm"},
      {".css", "text/css; charset=utf-8"},
      {".svg", "image/svg+xml"},
      {".png", "image/png"},
      {".webmanifest", "application/manifest+json"},
      {".txt", "text/plain; charset=utf-8"},
  }};
  for (const auto& [extension, type] : types) {
    if (name.ends_with(extension) && !name.starts_with('.')) return type;
  }
  return {};
}

// As in isosweep-0123456789abcdef.wasm.
bool is_named_after_content(std::string_view name) {
  const std::string_view stem = name.substr(0, name.rfind('.'));
  const std::size_t dash = stem.find_last_not_of("0123456789abcdef");
  return dash != std::string_view::npos && stem[dash] == '-' && stem.size() - dash - 1 == 16;
}

Body tagged(std::string bytes) {
  std::string etag = fmt::format("\"{:x}-{:x}\"", bytes.size(), std::hash<std::string>{}(bytes));
  return {std::move(bytes), std::move(etag)};
}

bool is_plain_file(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(fs::symlink_status(path, ignored));
}

Body read_body(const fs::path& path, std::size_t& bytes_left) {
  FileContents file = read_file(path, bytes_left);
  if (file.error == std::errc::file_too_large) {
    throw std::runtime_error(
        fmt::format("The web root {} holds more than {} MiB.", path.parent_path().string(), max_site_mib));
  }
  if (file.error) throw std::runtime_error(fmt::format("Cannot read {}: {}.", path.string(), file.error.message()));
  bytes_left -= file.bytes.size();
  return tagged(std::move(file.bytes));
}

// Most chat programs want a preview's picture under a whole address.
std::string with_picture_at(std::string html, std::string_view public_url) {
  constexpr std::string_view picture = R"(property="og:image" content=")";
  const std::size_t place = html.find(picture);
  if (place == std::string::npos || !public_url.starts_with("http") ||
      public_url.find_first_of("\"<>&") != std::string_view::npos)
    return html;
  return html.insert(place + picture.size(), public_url.substr(0, public_url.find_last_not_of('/') + 1));
}

}  // namespace

WebRoot::WebRoot() { make_pages(std::string(page_without_client)); }

WebRoot::WebRoot(const fs::path& folder, std::string_view public_url) {
  std::error_code error;
  const fs::directory_iterator entries(folder, error);
  if (error)
    throw std::runtime_error(fmt::format("Cannot read the web root {}: {}.", folder.string(), error.message()));
  if (!is_plain_file(folder / "index.html")) {
    throw std::runtime_error(fmt::format(
        "The web root {} has no index.html; give the folder that scripts/build-web makes.", folder.string()));
  }
  std::size_t bytes_left = max_site_mib * 1024 * 1024;
  for (const fs::directory_entry& entry : entries) {
    const fs::path& path = entry.path();
    const std::string name = lower_case(path.filename().string());
    const std::string_view type = content_type_of(name);
    if (type.empty() || !is_plain_file(path)) continue;
    File& file = files_[name] = {type, is_named_after_content(name), read_body(path, bytes_left)};
    if (const fs::path copy = fs::path(path) += ".gz"; is_plain_file(copy)) file.gzipped = read_body(copy, bytes_left);
  }
  make_pages(with_picture_at(files_.at("index.html").plain.bytes, public_url));
}

const File* WebRoot::find(const std::string& name) const {
  const auto found = files_.find(name);
  return found == files_.end() ? nullptr : &found->second;
}

void WebRoot::make_pages(const std::string& html) {
  constexpr std::string_view base = R"(<base href="./">)";
  for (const std::string_view top : {"./", "../", "../../"}) {
    std::string page = html;
    if (const std::size_t place = page.find(base); place != std::string::npos) {
      page.replace(place, base.size(), fmt::format(R"(<base href="{}">)", top));
    }
    pages_.push_back({html_type, false, tagged(std::move(page))});
  }
}

std::optional<fs::path> installed_web_root(const fs::path& program_folder) {
  if (program_folder.empty()) return std::nullopt;
  for (const fs::path& folder : {program_folder.parent_path() / "share/isosweep/web", program_folder / "web"}) {
    if (is_plain_file(folder / "index.html")) return folder;
  }
  return std::nullopt;
}

}  // namespace isosweep::server_site
