#include "client/desktop/system/windows/input_method.hpp"

#include <imm.h>

#include <algorithm>
#include <utility>

#include "client/desktop/system/windows/wide_text.hpp"

namespace isosweep::desktop {
namespace {

class InputContext {
 public:
  explicit InputContext(HWND window) : window_(window), context_(ImmGetContext(window)) {}
  ~InputContext() { ImmReleaseContext(window_, context_); }
  InputContext(const InputContext&) = delete;
  InputContext& operator=(const InputContext&) = delete;

  [[nodiscard]] HIMC get() const { return context_; }

  [[nodiscard]] std::string text(DWORD part) const {
    const auto bytes = static_cast<DWORD>(std::max(ImmGetCompositionStringW(context_, part, nullptr, 0), LONG{0}));
    std::wstring wide(bytes / sizeof(wchar_t), L'\0');
    ImmGetCompositionStringW(context_, part, wide.data(), bytes);
    return narrowed(wide);
  }

 private:
  HWND window_;
  HIMC context_;
};

}  // namespace

InputMethod::InputMethod(HWND window) : window_(window) { ImmAssociateContextEx(window_, nullptr, 0); }

void InputMethod::set_spot(std::optional<ui::Point> spot) {
  const std::optional<ui::Point> before = std::exchange(spot_, spot);
  if (before == spot) return;
  if (!spot) {
    ImmNotifyIME(InputContext(window_).get(), NI_COMPOSITIONSTR, CPS_CANCEL, 0);
    composition_.clear();
    ImmAssociateContextEx(window_, nullptr, 0);
    return;
  }
  if (!before) ImmAssociateContextEx(window_, nullptr, IACE_DEFAULT);
  const InputContext context(window_);
  const POINT point{static_cast<LONG>(spot->x), static_cast<LONG>(spot->y)};
  COMPOSITIONFORM composing{CFS_POINT, point, {}};
  CANDIDATEFORM candidates{0, CFS_CANDIDATEPOS, point, {}};
  ImmSetCompositionWindow(context.get(), &composing);
  ImmSetCandidateWindow(context.get(), &candidates);
}

// In Korean one message both commits a syllable and begins the next.
std::string InputMethod::compose(LPARAM changes) {
  const InputContext context(window_);
  composition_ = (changes & GCS_COMPSTR) != 0 ? context.text(GCS_COMPSTR) : "";
  return (changes & GCS_RESULTSTR) != 0 ? context.text(GCS_RESULTSTR) : "";
}

}  // namespace isosweep::desktop
