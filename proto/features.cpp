#include "proto/features.hpp"

#include <algorithm>

namespace isosweep::proto {

bool has_feature(const Features& features, std::string_view name) {
  return std::find(features.begin(), features.end(), name) != features.end();
}

Features all_features() {
  const auto names = {feature::seq,          feature::resume,      feature::rewind,   feature::retry,
                      feature::color,        feature::owner,       feature::unban,    feature::mute,
                      feature::set_password, feature::delete_room, feature::logic,    feature::daily,
                      feature::expedition,   feature::race,        feature::compact,  feature::people,
                      feature::why,          feature::islands,     feature::lanterns, feature::series};
  return {names.begin(), names.end()};
}

}  // namespace isosweep::proto
