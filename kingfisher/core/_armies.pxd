from kingfisher.core.table_armies cimport ArmyOrder


cdef const ArmyOrder* army_order() noexcept
