#include "server/runtime/config.hpp"

namespace isosweep::server {

std::filesystem::path backup_folder_of(const Config& config) {
  return config.backup_folder.empty() ? config.data / "backups" : config.backup_folder;
}

proto::Features features_of(const Config& config) {
  proto::Features features = proto::all_features();
  if (config.serves_site) features.emplace_back(proto::feature::web);
  if (!config.operator_password.empty()) features.emplace_back(proto::feature::operators);
  if (!config.motd.empty()) features.emplace_back(proto::feature::motd);
  if (config.main_settings) features.emplace_back(proto::feature::fixed_main);
  return features;
}

}  // namespace isosweep::server
