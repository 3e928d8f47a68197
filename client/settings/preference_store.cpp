#include "client/settings/preference_store.hpp"

#include <utility>

namespace isosweep::settings {

PreferenceStore::PreferenceStore(std::shared_ptr<storage::Storage> storage)
    : storage_(std::move(storage)),
      loaded_(load_settings(*storage_)),
      current_(loaded_.preferences),
      saved_(current_) {}

void PreferenceStore::save() {
  if (saved_ == current_) return;
  const Preferences before = std::exchange(saved_, current_);
  save_settings(*storage_, before, current_);
}

}  // namespace isosweep::settings
