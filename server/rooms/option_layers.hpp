#pragma once

#include "proto/client_messages.hpp"
#include "server/rooms/authority.hpp"

namespace isosweep::server {

// A room's options: the lasting ones, and over them what stand-ins have set.
class OptionLayers {
 public:
  explicit OptionLayers(const proto::RoomOptionValues& lasting) {
    proto::for_each_room_option([](auto /*option*/, auto& layered, auto value) { layered.lasting = value; }, layers_,
                                lasting);
  }

  // A `stand_in` of `nobody` makes them last.
  void set(const proto::RoomOptions& options, PlayerId stand_in) {
    proto::for_each_room_option([&](auto /*option*/, auto& layered, auto given) { layered.set(given, stand_in); },
                                layers_, options);
  }

  // Undoes what was set by the stand-ins that `ends` picks. False if that was nothing.
  bool end(const auto& ends) {
    bool any = false;
    proto::for_each_room_option([&](auto /*option*/, auto& layered) { any = layered.end(ends) || any; }, layers_);
    return any;
  }

  [[nodiscard]] proto::RoomOptionValues in_force() const {
    proto::RoomOptionValues values;
    proto::for_each_room_option([](auto /*option*/, auto& value, const auto& layered) { value = layered.value(); },
                                values, layers_);
    return values;
  }

 private:
  template <typename Value>
  struct Layered {
    Value lasting{};
    Value passing{};
    PlayerId set_by = nobody;

    void set(std::optional<Value> given, PlayerId stand_in) {
      if (!given) return;
      (stand_in == nobody ? lasting : passing) = *given;
      set_by = stand_in;
    }
    bool end(const auto& ends) {
      if (set_by == nobody || !ends(set_by)) return false;
      set_by = nobody;
      return true;
    }
    [[nodiscard]] Value value() const { return set_by == nobody ? lasting : passing; }
  };

  proto::RoomOptionSet<Layered> layers_;
};

}  // namespace isosweep::server
