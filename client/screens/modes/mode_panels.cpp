#include "client/screens/modes/mode_panels.hpp"

#include "client/screens/classic/classic_panels.hpp"
#include "client/screens/expedition/expedition_panels.hpp"
#include "client/screens/lanterns/lantern_panels.hpp"
#include "client/screens/race/race_panels.hpp"

namespace isosweep::screens {

AllModePanels make_mode_panels(const PanelHost& host) {
  return std::to_array<std::unique_ptr<ModePanels>>({
      std::make_unique<ClassicPanels>(host),
      std::make_unique<ExpeditionPanels>(host),
      std::make_unique<RacePanels>(host),
      std::make_unique<LanternPanels>(host),
  });
}

}  // namespace isosweep::screens
