#pragma once

#include "client/screens/context.hpp"
#include "client/screens/files/file_error.hpp"

namespace isosweep::screens {

// Does `work` off the window's thread, so it must own all that it uses. If `owner` still shows when it has ended, one
// of the other two is called, on the window's thread. `why` is in the player's language.
template <typename Result>
void run_in_background(Context& context, ui::Element& owner, std::function<Result()> work,
                       std::function<void(Result)> on_done, std::function<void(const std::string& why)> on_failure) {
  context.window.keep_calling(owner,
                              [&context, job = storage::FileJob<Result>(context.platform.background, std::move(work)),
                               on_done = std::move(on_done), on_failure = std::move(on_failure)]() mutable {
                                std::optional<Result> result;
                                try {
                                  result = job.poll();
                                } catch (const std::exception& error) {
                                  on_failure(file_error_text(context.texts, error));
                                }
                                if (result) on_done(std::move(*result));
                                return job.pending();
                              });
}

}  // namespace isosweep::screens
