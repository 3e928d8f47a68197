#include "client/web/worker_generator.hpp"

#include <emscripten/bind.h>

#include <cstring>

namespace isosweep::web {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

// Both ends are the same program, so a request travels as its bytes.
static_assert(std::is_trivially_copyable_v<solver::BoardRequest>);

// In the worker. Gives the layout's bitmap, or a sentence.
Js generate_in_worker(const std::string& request_bytes, double milliseconds, const Js& report) {
  solver::BoardRequest request;
  std::memcpy(&request, request_bytes.data(), std::min(sizeof request, request_bytes.size()));
  const auto time = std::chrono::duration_cast<std::chrono::steady_clock::duration>(Milliseconds(milliseconds));
  const local::Generated made = solver::generate(request, {.deadline = std::chrono::steady_clock::now() + time,
                                                           .progress = [&](int percent) { report(percent); }});
  if (const auto* failure = std::get_if<solver::GenerationFailure>(&made)) return Js(failure->message);
  const std::vector<std::uint8_t> bitmap = std::get<MineLayout>(made).bitmap();
  return Js(emscripten::typed_memory_view(bitmap.size(), bitmap.data())).call<Js>("slice");
}

local::Generated generated_from(const Js& result, BoardSize size) {
  const auto bytes = result.as<std::string>();
  if (result.isString()) return solver::GenerationFailure{bytes};
  return MineLayout::from_bitmap(size, std::vector<std::uint8_t>(bytes.begin(), bytes.end()));
}

}  // namespace

void WorkerGenerator::start(const solver::BoardRequest& request, solver::GenerationControl control,
                            std::function<void(local::Generated)> done) {
  const Js bytes = byte_view({reinterpret_cast<const char*>(&request), sizeof request});
  const Milliseconds time = control.deadline - std::chrono::steady_clock::now();
  jobs_.push_back(
      {page("generator").call<Js>("start", bytes, time.count()), request.size, std::move(control), std::move(done)});
}

void WorkerGenerator::poll() {
  jobs_.remove_if([](Job& job) {
    const Js result = job.worker["result"];
    const bool cancelled = job.control.cancelled && job.control.cancelled();
    if (!cancelled && result.isNull()) {
      const int percent = job.worker["percent"].as<int>();
      if (std::exchange(job.percent, percent) != percent) job.control.progress(percent);
      return false;
    }
    job.worker.call<void>("stop");
    if (!cancelled) job.done(generated_from(result, job.size));
    return true;
  });
}

EMSCRIPTEN_BINDINGS(generator) { emscripten::function("generate", &generate_in_worker); }

}  // namespace isosweep::web
