#pragma once

// The handler of each Sokoban route. sokoban/rooms.cpp gives their addresses and roles.

#include "studio/sokoban/warehouse.h"

namespace puzzlesmith::studio {

using SokobanHandler = Response(Warehouse& warehouse, const Request& request);

SokobanHandler show_setup, start_new_set;
SokobanHandler show_member, show_ancestry, play_link, download_xsb, download_player;
SokobanHandler list_templates, add_template, show_template, edit_template, rename_template,
    duplicate_template, delete_template;
SokobanHandler show_gallery, show_submission, submit_level, show_exhibit, delete_exhibit;

/// The content of a page that plays a level, to which the view adds what is known of it.
[[nodiscard]] std::string puzzle_content(Warehouse& warehouse, const Request& request,
                                         const sokoban::Entry& entry, View view);

}  // namespace puzzlesmith::studio
