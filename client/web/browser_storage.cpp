#include "client/web/browser_storage.hpp"

#include <system_error>
#include <utility>

#include "client/web/page.hpp"

namespace isosweep::web {
namespace {

void require(bool done, std::errc error, const std::string& name) {
  if (!done) throw std::system_error(std::make_error_code(error), name);
}

class BrowserStorage final : public storage::Storage {
 public:
  explicit BrowserStorage(Js folder) : folder_(std::move(folder)) {}

  [[nodiscard]] bool contains(const std::string& name) const override { return folder_.call<bool>("contains", name); }

  [[nodiscard]] std::string read(const std::string& name, std::size_t max_bytes) const override {
    const Js bytes = folder_.call<Js>("read", name);
    require(!bytes.isNull(), std::errc::no_such_file_or_directory, name);
    require(bytes["length"].as<std::size_t>() <= max_bytes, std::errc::file_too_large, name);
    return bytes.as<std::string>();
  }

  void write(const std::string& name, std::string_view bytes) override {
    require(folder_.call<bool>("write", name, byte_view(bytes)), std::errc::no_space_on_device, name);
  }

  void rename(const std::string& name, const std::string& new_name) override {
    require(contains(name), std::errc::no_such_file_or_directory, name);
    require(folder_.call<bool>("rename", name, new_name), std::errc::no_space_on_device, name);
  }

  void remove(const std::string& name) override { folder_.call<void>("remove", name); }

  [[nodiscard]] std::vector<storage::StoredFile> list() const override {
    std::vector<storage::StoredFile> files;
    for (std::string& name : emscripten::vecFromJSArray<std::string>(folder_.call<Js>("names"))) {
      const std::chrono::milliseconds written(static_cast<std::int64_t>(folder_.call<double>("written", name)));
      files.push_back({std::move(name), std::chrono::system_clock::time_point(written)});
    }
    return files;
  }

  [[nodiscard]] std::string location(const std::string& name) const override { return name; }

 private:
  Js folder_;
};

}  // namespace

std::shared_ptr<storage::Storage> open_browser_storage(const std::string& folder, std::size_t max_bytes) {
  Js opened = page("storage").call<Js>("open", folder, max_bytes);
  if (opened.isNull()) return nullptr;
  return std::make_shared<BrowserStorage>(std::move(opened));
}

}  // namespace isosweep::web
