#include "studio/pages/fpga.h"

namespace puzzlesmith::studio {

void add_fpga_page(Routes& routes, Studio& studio) {
  studio.add_room({"FPGA", "/fpga",
                   "Send a Sudoku to the hardware solver, or to its simulation, and see its cycles "
                   "and time beside the software’s."});
  routes.get("/fpga", Role::read, [&studio](const Request& request) {
    View view;
    view.flag("has_board",
              request.role == Role::control && !studio.configuration().text("fpga_port").empty());
    return studio.page(request,
                       {.title = "FPGA solver", .script = "fpga/main.js", .style = "fpga/page.css"},
                       "fpga/page", std::move(view));
  });
}

}  // namespace puzzlesmith::studio
