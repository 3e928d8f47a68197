#include "client/screens/files/file_chooser.hpp"

#include <algorithm>

#include "client/screens/background.hpp"
#include "client/screens/dialogs.hpp"
#include "common/text/ascii.hpp"
#include "common/text/files/read_file.hpp"

namespace isosweep::screens {
namespace {

struct FolderEntry {
  std::filesystem::path path;
  std::string name;  // UTF-8
  bool folder = false;
};

std::string utf8_of(const std::filesystem::path& path) {
  const auto text = path.u8string();
  return {text.begin(), text.end()};
}

// Folders and then plain files, each by name, without hidden ones. Throws std::system_error.
std::vector<FolderEntry> list_folder(const std::filesystem::path& folder) {
  constexpr std::size_t most_read = 20'000;
  std::error_code error;
  const std::filesystem::directory_iterator listing(folder, error);
  if (error) throw std::system_error(error);
  std::vector<FolderEntry> entries;
  for (const auto& entry : listing) {
    FolderEntry found{entry.path(), utf8_of(entry.path().filename()), entry.is_directory(error)};
    // Reading a pipe or a device might never end.
    if (!found.name.starts_with('.') && (found.folder || entry.is_regular_file(error)))
      entries.push_back(std::move(found));
    if (entries.size() == most_read) break;
  }
  std::sort(entries.begin(), entries.end(), [](const FolderEntry& a, const FolderEntry& b) {
    return a.folder != b.folder ? a.folder : lower_case(a.name) < lower_case(b.name);
  });
  return entries;
}

// The dialog's listeners own it.
class FolderBrowser {
 public:
  FolderBrowser(Context& context, std::string title, std::function<void(const std::filesystem::path&)> on_chosen)
      : context_(context),
        on_chosen_(std::move(on_chosen)),
        dialog_(open_dialog(context.window.overlay(), "file-browser", std::move(title))) {
    auto& places = dialog_.body.append("div", {.classes = {"choices"}});
    for (const std::filesystem::path& place : context.platform.folders) {
      append_button(places, {.classes = {"place"}, .text = utf8_of(place.has_filename() ? place.filename() : place)},
                    [this, place] { enter(place); });
    }
    auto& row = dialog_.body.append("div", {.classes = {"row"}});
    append_button(row, {.id = "up", .classes = {"square"}, .icon = "up"}, [this] { enter(folder_.parent_path()); });
    row.append("small", {.id = "folder", .classes = {"grow"}});
    dialog_.body.append("input", {.id = "file-filter", .placeholder = context.tr("files.filter"), .max_length = 100})
        .on(ui::Event::change, [this] { show_entries(); })
        .on(ui::Event::submit, [this] {
          if (ui::Element* first = dialog_.body.query("#files button")) first->emit(ui::Event::click);
        });
    dialog_.body.append("div", {.id = "files"});
    append_close_button(dialog_, {.id = "cancel-file", .text = context.tr("common.cancel")});
    enter(context.last_folder.empty() ? context.platform.folders.front() : context.last_folder);
  }

  [[nodiscard]] ui::Element& scrim() const { return dialog_.scrim; }

 private:
  void enter(const std::filesystem::path& folder) {
    folder_ = folder;
    entries_.clear();
    dialog_.body.get("#folder").set_text(utf8_of(folder));
    dialog_.body.get("#up").set_disabled(!folder.has_relative_path());
    ui::Element& filter = dialog_.body.get("#file-filter");
    filter.set_value({});
    if (!context_.window.document().touch()) filter.focus();
    // It goes with the next folder, and so does the listing that it owns.
    dialog_.body.get("#files").remove();
    auto& list = dialog_.body.append("div", {.id = "files"});
    run_in_background<std::vector<FolderEntry>>(
        context_, list, [folder] { return list_folder(folder); },
        [this](std::vector<FolderEntry> entries) {
          entries_ = std::move(entries);
          show_entries();
        },
        [this, &list](const std::string& why) {
          show_problem(append_problem(list), context_.tr("files.unreadable", {{"detail", why}}));
        });
  }

  void show_entries() {
    constexpr std::size_t most_shown = 200;
    const std::string wanted = lower_case(dialog_.body.get("#file-filter").value());
    ui::Element& list = dialog_.body.get("#files");
    list.clear();
    std::size_t found = 0;
    for (const FolderEntry& entry : entries_) {
      if (lower_case(entry.name).find(wanted) == std::string::npos || ++found > most_shown) continue;
      append_button(list,
                    {.classes = {"ghost", entry.folder ? "folder" : "file"},
                     .icon = entry.folder ? "folder" : "file",
                     .text = entry.name},
                    [this, entry] { entry.folder ? enter(entry.path) : choose(entry.path); });
    }
    if (found == 0) list.append("p", {.classes = {"empty"}, .text = context_.tr("files.none")});
    if (found > most_shown)
      list.append("p", {.classes = {"empty"}, .text = context_.tr("files.more", {{"count", found - most_shown}})});
  }

  void choose(const std::filesystem::path& file) {
    context_.last_folder = folder_;
    dialog_.scrim.remove();
    on_chosen_(file);
  }

  Context& context_;
  std::function<void(const std::filesystem::path&)> on_chosen_;
  Dialog dialog_;
  std::filesystem::path folder_;
  std::vector<FolderEntry> entries_;
};

}  // namespace

bool can_choose_file(const Context& context) { return context.platform.pick_file || !context.platform.folders.empty(); }

void choose_file(Context& context, ui::Element& owner, std::string title, std::size_t max_bytes,
                 std::function<void(ChosenFile)> on_chosen) {
  const auto deliver = [weak = owner.weak(), on_chosen = std::move(on_chosen)](
                           const std::string& name, const std::function<FileContents()>& fetch) {
    if (weak.expired() || !weak.lock()->shown()) return;
    on_chosen({name, [name, fetch] {
                 FileContents contents = fetch();
                 if (contents.error) throw std::system_error(contents.error, name);
                 return std::move(contents.bytes);
               }});
  };
  if (context.platform.pick_file) {
    return context.platform.pick_file(max_bytes, [deliver](PickedFile file) {
      deliver(file.name, [contents = std::make_shared<FileContents>(FileContents{std::move(file.bytes), file.error})] {
        return *contents;
      });
    });
  }
  const auto browser = std::make_shared<FolderBrowser>(
      context, std::move(title), [deliver, max_bytes](const std::filesystem::path& file) {
        deliver(utf8_of(file), [file, max_bytes] { return read_file(file, max_bytes); });
      });
  browser->scrim().on(ui::Event::cancel, [browser] {});
}

}  // namespace isosweep::screens
