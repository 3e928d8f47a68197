#pragma once

#include <list>

#include "client/local/local_layouts.hpp"
#include "client/web/page.hpp"

namespace isosweep::web {

// Makes slow boards in workers, each of which runs a copy of this program; see page/generator.js.
class WorkerGenerator {
 public:
  void start(const solver::BoardRequest& request, solver::GenerationControl control,
             std::function<void(local::Generated)> done);
  // Passes on progress and results, and stops what was cancelled.
  void poll();

 private:
  struct Job {
    Js worker;
    BoardSize size;
    solver::GenerationControl control;
    std::function<void(local::Generated)> done;
    int percent = 0;
  };

  std::list<Job> jobs_;
};

}  // namespace isosweep::web
