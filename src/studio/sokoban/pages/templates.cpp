// The list of templates, and the server's side of their editor.

#include "store/templates.h"

#include <fmt/core.h>

#include "core/text/characters.h"
#include "core/text/number.h"
#include "sokoban/breed/drawing.h"
#include "studio/sokoban/pages/pages.h"

namespace puzzlesmith::studio {
namespace {

constexpr std::size_t most_templates = 500;
constexpr std::uint64_t usual_spacing = 2;
constexpr std::uint64_t widest_spacing = 12;

/// The templates, on a connection of their own.
struct Drawer {
  explicit Drawer(Warehouse& warehouse)
      : store(warehouse.studio.store()), templates(store->database(), sokoban_genre) {}

  [[nodiscard]] store::Template asked_for(const Request& request) {
    std::optional<store::Template> drawn =
        templates.find(read_number<std::uint64_t>(request.parameters["template"]).value_or(0));
    if (!drawn) throw HttpError(404, "There is no such template. It may have been deleted.");
    return *std::move(drawn);
  }

  std::uint64_t add(const std::string& name, const std::string& drawing, std::uint64_t spacing) {
    if (templates.all().size() >= most_templates) {
      throw HttpError(409, fmt::format("A studio keeps at most {} templates.", most_templates));
    }
    return templates.add(name, drawing, spacing);
  }

  std::shared_ptr<store::Store> store;
  store::Templates templates;
};

std::string template_name_in(const Fields& form) {
  const std::string_view name = trim(form["name"]);
  if (fault_of_title(name).empty()) return std::string(name);
  throw std::invalid_argument(
      fmt::format("A name is one line of 1 to {} characters.", SetParameters::longest_title));
}

std::string checked_drawing(std::string_view text) {
  return write_drawing(sokoban::breed::read_drawing(text));
}

std::string first_drawing(const Configuration& configuration, const Fields& form) {
  if (!trim(form["drawing"], " \t\r\n").empty()) return checked_drawing(form["drawing"]);
  const auto side = [&](const std::string& name) {
    return std::stoi(form.has(name) ? configuration.setting(name).read(form[name])
                                    : configuration.text(name));
  };
  return sokoban::breed::Board(side("rows"), side("columns")).text();
}

std::string template_path(std::uint64_t id) {
  return fmt::format("/sokoban/templates/{}", id);
}

std::string template_json(const store::Template& drawn) {
  return fmt::format(R"({{"revision":{},"drawing":{},"can_undo":{},"can_redo":{}}})",
                     drawn.revision, json_string(drawn.drawing), drawn.can_undo, drawn.can_redo);
}

Response templates_page(Warehouse& warehouse, const Request& request, const std::string& fault) {
  const std::vector<store::Template> all = Drawer(warehouse).templates.all();
  const Paging paging(request, all.size(), 48);
  std::vector<View> cards;
  for (std::size_t place = paging.begin; place < paging.end; ++place) {
    const LevelRows rows = rows_in(all[place].drawing);
    cards.emplace_back()
        .number("id", all[place].id)
        .text("name", all[place].name)
        .text("size", fmt::format("{} × {}", rows.size() - 2, rows.at(0).size() - 2))
        .markup("picture", level_picture(rows, Detail::thumbnail));
  }
  View view;
  for (const std::string side : {"rows", "columns"}) {
    view.text(side,
              fault.empty() ? warehouse.studio.configuration().text(side) : request.form[side]);
  }
  view.flag("has_templates", !all.empty())
      .list("templates", std::move(cards))
      .part("pager", paging.view("?"))
      .text("fault", fault)
      .text("new_name", request.form["name"])
      .text("drawing", request.form["drawing"]);
  Page page = breeding_page("Templates");
  if (!fault.empty()) page.status = 400;
  return warehouse.studio.page(request, page, "sokoban/templates", std::move(view));
}

}  // namespace

Response list_templates(Warehouse& warehouse, const Request& request) {
  return templates_page(warehouse, request, "");
}

Response add_template(Warehouse& warehouse, const Request& request) {
  try {
    const std::string name = template_name_in(request.form);
    const std::string drawing = first_drawing(warehouse.studio.configuration(), request.form);
    return redirect(template_path(Drawer(warehouse).add(name, drawing, usual_spacing)));
  } catch (const InputError& error) {
    return templates_page(warehouse, request, capitalised(error.what()) + ".");
  } catch (const std::invalid_argument& error) {
    return templates_page(warehouse, request, capitalised(error.what()));
  }
}

Response show_template(Warehouse& warehouse, const Request& request) {
  const store::Template drawn = Drawer(warehouse).asked_for(request);
  View view;
  view.number("id", drawn.id)
      .text("name", drawn.name)
      .number("spacing", drawn.spacing)
      .number("widest_spacing", widest_spacing)
      .text("state", template_json(drawn))
      .markup("picture", level_picture(rows_in(drawn.drawing), Detail::full));
  return warehouse.studio.page(request, breeding_page(drawn.name, "sokoban/editor.js"),
                               "sokoban/editor", std::move(view));
}

Response edit_template(Warehouse& warehouse, const Request& request) {
  Drawer drawer(warehouse);
  store::Transaction transaction(drawer.store->database(), store::Transaction::writing);
  const store::Template before = drawer.asked_for(request);
  if (request.form.number("revision") != before.revision) {
    throw HttpError(409, "This template was changed in another window. Load the page again.");
  }
  const std::string& action = request.form["action"];
  if (action == "draw") {
    const std::string drawing = checked_drawing(request.form["drawing"]);
    if (drawing != before.drawing) drawer.templates.draw(before.id, drawing);
  } else if (action == "undo") {
    drawer.templates.undo(before.id);
  } else if (action == "redo") {
    drawer.templates.redo(before.id);
  } else if (action == "space") {
    drawer.templates.space(before.id, std::min(request.form.number("spacing"), widest_spacing));
  } else {
    throw HttpError(400, "The action is one of draw, undo, redo and space.");
  }
  const store::Template after = drawer.asked_for(request);
  transaction.commit();
  return json_response(template_json(after));
}

Response rename_template(Warehouse& warehouse, const Request& request) {
  Drawer drawer(warehouse);
  const std::uint64_t id = drawer.asked_for(request).id;
  drawer.templates.rename(id, template_name_in(request.form));
  return redirect(template_path(id));
}

Response duplicate_template(Warehouse& warehouse, const Request& request) {
  Drawer drawer(warehouse);
  const store::Template drawn = drawer.asked_for(request);
  const std::string name = drawn.name + " (copy)";
  return redirect(template_path(
      drawer.add(fault_of_title(name).empty() ? name : drawn.name, drawn.drawing, drawn.spacing)));
}

Response delete_template(Warehouse& warehouse, const Request& request) {
  Drawer drawer(warehouse);
  const store::Template drawn = drawer.asked_for(request);
  if (request.method == "GET") {
    return confirmation(warehouse.studio, request, "Delete “" + drawn.name + "”?",
                        "Its history of edits goes with it. Sets that started from it stay.",
                        "/sokoban/templates");
  }
  drawer.templates.remove(drawn.id);
  return redirect("/sokoban/templates");
}

}  // namespace puzzlesmith::studio
