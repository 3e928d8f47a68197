#pragma once

#include "core/match/layout_job.hpp"
#include "server/runtime/config.hpp"
#include "server/runtime/workers.hpp"
#include "server/store/game_records.hpp"
#include "server/store/store.hpp"

namespace isosweep::server {

// Makes a room's layouts on the workers, and saves each in pieces before the step that brings it.
class StoreLayouts final : public core::LayoutMaker {
 public:
  StoreLayouts(const Config& config, store::Store& store, Workers& workers, store::RoomKey room)
      : config_(config), store_(store), workers_(workers), room_(room) {}

  void make(core::Tasks& tasks, core::LayoutOrder order) override;

 private:
  const Config& config_;
  store::Store& store_;
  Workers& workers_;
  store::RoomKey room_;
};

}  // namespace isosweep::server
