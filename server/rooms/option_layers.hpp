#pragma once

#include "proto/client_messages.hpp"
#include "server/rooms/authority.hpp"
#include "server/store/room_records.hpp"

namespace isosweep::server {

// A room's options: the lasting ones, and over them what stand-ins have set.
class OptionLayers {
 public:
  explicit OptionLayers(const store::RoomRecord& room)
      : listed_{room.listed}, hints_{room.hints}, freeze_seconds_{room.freeze_seconds} {}

  // A `stand_in` of `nobody` makes them last.
  void set(const proto::RoomOptions& options, PlayerId stand_in) {
    listed_.set(options.listed, stand_in);
    hints_.set(options.hints, stand_in);
    freeze_seconds_.set(options.freeze_seconds, stand_in);
  }

  // Undoes what was set by the stand-ins that `ends` picks. False if that was nothing.
  bool end(const auto& ends) {
    const bool listed = listed_.end(ends);
    const bool hints = hints_.end(ends);
    return freeze_seconds_.end(ends) || listed || hints;
  }

  void apply_to(store::RoomRecord& room) const {
    room.listed = listed_.value();
    room.hints = hints_.value();
    room.freeze_seconds = freeze_seconds_.value();
  }

 private:
  template <typename Value>
  struct Layered {
    Value lasting;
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

  Layered<bool> listed_;
  Layered<bool> hints_;
  Layered<int> freeze_seconds_;
};

}  // namespace isosweep::server
