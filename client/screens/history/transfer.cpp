#include "client/screens/history/transfer.hpp"

#include "client/history/history_export.hpp"
#include "client/screens/background.hpp"
#include "client/screens/dialogs.hpp"
#include "client/screens/files/file_chooser.hpp"

namespace isosweep::screens {
namespace {

void export_history(Context& context, ui::Element& owner) {
  const std::string name = "isosweep-history-" + history::date_text(date_of(context.wall_time())) + ".txt";
  const bool downloads = context.platform.download != nullptr;
  run_in_background<std::string>(
      context, owner,
      [from = context.platform.history, to = context.platform.exports, name, downloads] {
        std::string text = history::write_export(history::load_export(*from));
        if (downloads) return text;
        const std::string unused = to->unused_name(name);
        to->write(unused, text);
        return to->location(unused);
      },
      [&context, name, downloads](const std::string& outcome) {
        downloads ? context.platform.download(name, outcome)
                  : open_message(context,
                                 {context.tr("history.export"), context.tr("history.exported", {{"path", outcome}})});
      },
      [&context](const std::string& why) { open_message(context, {context.tr("history.export"), why}); });
}

void import_history(Context& context, ui::Element& owner, const ChosenFile& file) {
  run_in_background<std::size_t>(
      context, owner,
      [storage = context.platform.history, read = file.read, room = context.room_for_replays()] {
        const history::Export more = history::read_export(read());
        return history::merge_games(*storage, more.games, more.replays, room).size();
      },
      [&context](std::size_t added) {
        ++context.profiles.history_revision;
        context.window.notify(
            context.tr(added == 0 ? "history.imported.none" : "history.imported", {{"count", added}}));
      },
      [&context, name = file.name](const std::string& why) {
        open_message(context, {context.tr("history.import.failed"), name + '\n' + why});
      });
}

}  // namespace

void append_history_transfer(Context& context, ui::Element& parent) {
  append_button(parent,
                {.id = "export-history", .classes = {"small"}, .icon = "save", .text = context.tr("history.export")},
                [&context, &parent] { export_history(context, parent); });
  if (!can_choose_file(context)) return;
  append_button(parent,
                {.id = "import-history", .classes = {"small"}, .icon = "folder", .text = context.tr("history.import")},
                [&context, &parent] {
                  choose_file(context, parent, context.tr("history.import.choose"), history::max_export_bytes,
                              [&context, &parent](const ChosenFile& file) { import_history(context, parent, file); });
                });
}

}  // namespace isosweep::screens
