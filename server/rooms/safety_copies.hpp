#pragma once

#include "server/runtime/config.hpp"
#include "server/store/store.hpp"

// The copies that a start makes before a change that cannot be undone, even with backups off.
namespace isosweep::server {

// Throws std::runtime_error with a sentence, if there can be no copy.
void copy_before_migration(const Config& config, const store::Original& data, int version);

// If the settings keep less than those of the last start. Less is also what a host asks for when the disk is filling,
// so without the space for a copy it warns and goes on.
void copy_before_keeping_less(const Config& config, store::Store& store);

}  // namespace isosweep::server
