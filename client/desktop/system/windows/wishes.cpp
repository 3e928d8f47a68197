#include "client/desktop/system/wishes.hpp"

#include <windows.h>

namespace isosweep::desktop {

ui::Wishes system_wishes() {
  DWORD light = 0;
  DWORD size = sizeof light;
  RegGetValueW(HKEY_CURRENT_USER, LR"(Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
               L"AppsUseLightTheme", RRF_RT_REG_DWORD, nullptr, &light, &size);
  HIGHCONTRASTW contrast{sizeof contrast, 0, nullptr};
  SystemParametersInfoW(SPI_GETHIGHCONTRAST, sizeof contrast, &contrast, 0);
  BOOL animates = TRUE;
  SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0);
  return {light != 0, (contrast.dwFlags & HCF_HIGHCONTRASTON) != 0, animates == FALSE};
}

}  // namespace isosweep::desktop
