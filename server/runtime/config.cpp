#include "server/runtime/config.hpp"

namespace isosweep::server {

proto::Features features_of(const Config& config) {
  proto::Features features = proto::all_features();
  if (config.serves_site) features.emplace_back(proto::feature::web);
  return features;
}

}  // namespace isosweep::server
