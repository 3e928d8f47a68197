#pragma once

#include "server/store/sqlite/data_folder.hpp"

namespace isosweep::store {

// Brings an export, a backup or a database of any release to the present schema, in place, and checks it. With a room's
// name, the result is a new file beside it that has only that room. Throws StoreError, with the rest of a sentence.
std::unique_ptr<SqliteDatabase> open_import_file(const std::filesystem::path& file, const std::string& room);

}  // namespace isosweep::store
